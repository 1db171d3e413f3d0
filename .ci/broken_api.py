"""Prints the incompatible changes in japicmp's XML report that touch public-api.txt, and fails if there are any."""

import sys
from pathlib import Path
from xml.etree import ElementTree

PREFIX = "dev.opbn."
MEMBERS = "methods/method", "constructors/constructor", "fields/field"


def simple(member: ElementTree.Element) -> str:
    return member.attrib["name"].rpartition("$")[2]


classes = {node.get("fullyQualifiedName"): node for node in ElementTree.parse(sys.argv[1]).iter("class")}
lines = (line.split() for line in Path(__file__).with_name("public-api.txt").read_text().splitlines())
shown = {PREFIX + words[0]: set(words[1:]) for words in lines if words[0] != "#"}
waiting = list(shown)
faults = []

for name in waiting:
    if name not in classes:
        sys.exit(f"The release has no {name}.")
    old = [node for path in MEMBERS for node in classes[name].findall(path) if node.get("changeStatus") != "NEW"]
    if unknown := shown[name] - set(map(simple, old)):
        sys.exit(f"The release's {name} has no {', '.join(unknown)}.")
    members = [node for node in old if (simple(node) in shown[name] if shown[name] else node.tag != "constructor")]
    changes = [(name, change) for change in classes[name].findall("compatibilityChanges/*")]
    for member in members:
        parameters = ", ".join(parameter.attrib["type"] for parameter in member.findall("parameters/parameter"))
        changes += [(f"{name}#{member.get('name')}({parameters})", each) for each in member.iter("compatibilityChange")]
        for node in member.iter():
            for key, value in node.attrib.items():
                needed = value.rstrip("[]")
                is_old = (
                    not key.startswith("new") and needed in classes and classes[needed].get("changeStatus") != "NEW"
                )
                if is_old and needed not in shown:
                    shown[needed] = set()
                    waiting.append(needed)
    faults += [
        f"{place}: {change.get('type')}"
        for place, change in changes
        if "false" in (change.get("binaryCompatible"), change.get("sourceCompatible"))
    ]

print(*faults, f"{len(faults)} incompatible changes in the {len(shown)} public classes.", sep="\n")
sys.exit(1 if faults else 0)
