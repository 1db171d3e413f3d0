-- From schema 1 to 2: sorts and arrangements, sounds and videos, and the questionnaire.

ALTER TABLE study ADD piles TEXT NOT NULL DEFAULT '[]'; -- of a closed sort

ALTER TABLE item ADD media TEXT NOT NULL DEFAULT 'text';
ALTER TABLE item ADD audible INTEGER NOT NULL DEFAULT 0;
UPDATE item SET media = 'image' WHERE aspect IS NOT NULL;

ALTER TABLE participant ADD practice INTEGER NOT NULL DEFAULT 0; -- how many of the planned trials
UPDATE participant SET practice = (SELECT count(*) FROM trial WHERE trial.participant = number AND kind = 'practice');
ALTER TABLE participant ADD form TEXT NOT NULL DEFAULT '{}'; -- their answers by name, with "" for one left open

ALTER TABLE answer ADD placing TEXT; -- the piles and their names, or the positions

CREATE TABLE form_field (
  number INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  prompt TEXT NOT NULL
) STRICT;
