import os
import pickle
import re
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import opbn

IDS = [
    "007",
    "7",
    "NA",
    "None",
    "=1+1",
    "'=1",
    "-x",
    "@a",
    " pad ",
    'a,"b";c',
    "cafe\u0301",
    "猫",
    "1e3",
    "true",
    "id",
    "2.0",
]


@pytest.fixture(scope="module")
def answers(triplets):
    frame = pd.DataFrame(np.array(IDS, object)[triplets], columns=["anchor", "closer", "farther"])
    return frame.assign(annotator=[f"0{row % 8}" for row in frame.index], group=["a", "b"] * (len(frame) // 2))


@pytest.fixture(scope="module")
def model(answers):
    return opbn.train(answers[:500])


def test_ids_come_back_as_they_went_in(model):
    assert sorted(model.embed().index) == sorted(IDS)
    near = model.neighbors(["007", "@a", " pad "], k=15)
    assert sorted(near.loc["007", "neighbor"]) == sorted(IDS[1:])
    assert list(near.index.unique()) == ["007", "@a", " pad "]
    distances = model.distances()
    assert sorted(distances.columns) == sorted(IDS)
    assert distances.loc["007", near["neighbor"].iloc[0]] == pytest.approx(near["distance"].iloc[0], rel=1e-4)


def test_predicts_answers_that_it_has_not_seen(model, answers):
    predicted = model.predict(answers[500:])
    assert list(predicted["closer"]) == list(answers["closer"][500:])
    assert (predicted["probability"] > 0.5).mean() > 0.85


def test_a_model_can_be_saved_and_pickled(model, tmp_path):
    model.save(tmp_path / "é.opbn")
    np.testing.assert_array_equal(opbn.load(tmp_path / "é.opbn").embed(), model.embed())
    pd.testing.assert_frame_equal(pickle.loads(pickle.dumps(model)).embed(), model.embed())


def test_arrays_and_frames_of_features_place_new_items(triplets, points):
    from_arrays = opbn.train(triplets, items=points, seed=1)
    assert list(from_arrays.embed().index) == list(range(16))
    features = pd.DataFrame(points, index=range(100, 116), columns=["x", "y"])
    from_frames = opbn.train(pd.DataFrame(triplets + 100), items=features, seed=1)
    new = pd.DataFrame({"y": points[3:4, 1] + 0.01, "x": points[3:4, 0]}, index=["new"])
    assert from_frames.neighbors("new", k=1, items=new)["neighbor"].item() == 103


def test_a_matrix_keeps_its_ids(points):
    distances = np.linalg.norm(points[:, None] - points, axis=2)
    names = [f"{number:03}" for number in range(16)]
    figure = opbn.map(pd.DataFrame(distances, index=names, columns=names))
    assert sorted(figure.table.index) == names
    assert figure._repr_svg_().startswith("<svg") and ">007<" in figure.svg


def test_the_analyses_give_frames(model, answers):
    people = opbn.people(answers)
    assert sorted(people.index) == [f"0{person}" for person in range(8)]
    people.loc["00", "exclude"] = "yes"
    groups = opbn.compare(answers, by="group", exclude=people)
    assert {group["name"]: group["people"] for group in groups.loc[0, "groups"]} == {"a": 3, "b": 4}
    assert opbn.compare(model=[model, model])["correlation"].item() == pytest.approx(1)
    assert set(opbn.suggest(answers, model=model, count=30)["anchor"]) <= set(IDS)
    assert opbn.dimensions(model)["share"].sum() > 0.85


def test_a_refusal_is_an_exception_with_the_commands_message(answers, tmp_path):
    unknown = answers.set_axis(list("uvwxy"), axis=1)
    with pytest.raises(opbn.InputError) as refusal:
        opbn.train(unknown)
    unknown.to_csv(tmp_path / "judgments.csv", index=False)
    command = Path(sysconfig.get_path("scripts"), "opbn")
    printed = subprocess.run(
        [command, "train", "--judgments", "judgments.csv", "--out", "m"], cwd=tmp_path, capture_output=True, text=True
    )
    assert printed.returncode == 2
    assert printed.stderr.endswith(f"Error: {refusal.value}\n")


def test_a_warning_is_a_warning_and_progress_shows(answers, capsys):
    with pytest.warns(opbn.OpbnWarning) as caught:
        opbn.train(answers[:20])
    assert {warning.filename for warning in caught} == {__file__}
    assert re.search(r"\d%", capsys.readouterr().err)


@pytest.mark.skipif(sys.platform != "linux", reason="it finds Java in /proc")
def test_an_interrupt_stops_java(triplets, tmp_path):
    np.save(tmp_path / "answers.npy", triplets)
    code = "import opbn\ntry: opbn.train('answers.npy')\nexcept KeyboardInterrupt: input('over\\n')"
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", code], cwd=tmp_path, **pipes) as python:
        while python.stderr.read(1) not in (b"%", b""):
            pass
        java = int(Path(f"/proc/{python.pid}/task/{python.pid}/children").read_text())
        python.send_signal(signal.SIGINT)
        assert python.stdout.readline() == b"over\n"
        with pytest.raises(ProcessLookupError):
            os.kill(java, 0)
