import { byId, el } from "parts/dom";
import { loadAtlases } from "parts/tiles";
import { showAnnotators } from "sections/annotators";
import { showCalibration } from "sections/calibration";
import { showComparison } from "sections/comparison";
import { showDimensions } from "sections/dimensions";
import { showFeatures } from "sections/features";
import { showGallery } from "sections/gallery";
import { showGroups } from "sections/groups";
import { showMaps } from "sections/maps";
import { showMasks } from "sections/masks";
import { showPeople } from "sections/people";
import { showScores } from "sections/scores";
import { showSummary } from "sections/summary";
import { showSurprises } from "sections/surprises";
import { showTraining } from "sections/training";

await loadAtlases();
document.querySelector("main").hidden = false;

// Each fills its part of the page, or removes it if it does not apply.
showSummary();
showScores();
showMaps();
showDimensions();
showMasks();
showGallery();
showFeatures();
showPeople();
showComparison();
showAnnotators();
showGroups();
showSurprises();
showCalibration();
showTraining();

const sections = [...document.querySelectorAll("section")];
byId("sections").append(...sections.map((section) => el("a", { href: `#${section.id}` }, section.dataset.name)));
