"""The cases of cases.toml: each tool's shape and its path."""

import cmath
import math
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

FOLDER = Path(__file__).resolve().parent
MACHINES = FOLDER.parents[2] / "data" / "machines"
# Forces are averaged over this, and every move lasts a whole number of them.
SAMPLE_S = 0.1
SAMPLES_PER_LEG = 2

Point = tuple[float, float]  # x and z


class Soil(NamedTuple):
    density_kg_m3: float
    friction_deg: float
    tool_friction_deg: float


class Move(NamedTuple):
    """A slide, or a turn about the tool's origin from x toward z."""

    by_m: Point
    turn_rad: float
    for_s: float


class Pose(NamedTuple):
    x: float
    z: float
    pitch_rad: float

    def after(self, move: Move) -> "Pose":
        return Pose(self.x + move.by_m[0], self.z + move.by_m[1], self.pitch_rad + move.turn_rad)

    def place(self, point: Point) -> Point:
        turned = complex(*point) * cmath.rect(1, self.pitch_rad)
        return self.x + turned.real, self.z + turned.imag


@dataclass(frozen=True)
class Case:
    name: str
    is_blade: bool
    profile_m: list[Point]  # From the cutting edge.
    width_m: float
    start: Pose
    moves: list[Move]
    from_s: float
    to_s: float
    coarse_grain_m: float
    grain_m: float
    clear_m: Point

    def outline(self, pose: Pose) -> list[Point]:
        return [pose.place(point) for point in self.profile_m]

    def edge(self, pose: Pose) -> Point:
        return pose.place(self.profile_m[0])

    def legs(self) -> Iterator[tuple[Pose, Move]]:
        """The path in short pieces, each with the pose that it starts from."""
        pose = self.start
        for move in self.moves:
            samples = round(move.for_s / SAMPLE_S)
            for first in range(0, samples, SAMPLES_PER_LEG):
                share = min(SAMPLES_PER_LEG, samples - first) / samples
                by_m = (move.by_m[0] * share, move.by_m[1] * share)
                leg = Move(by_m, move.turn_rad * share, move.for_s * share)
                yield pose, leg
                pose = pose.after(leg)

    def end(self) -> Pose:
        *_, (pose, leg) = self.legs()
        return pose.after(leg)

    def cuts(self, x: float, y: float, z: float, radius_m: float) -> bool:
        """Whether the first plate starts inside a grain."""
        edge, heel = (complex(*point) for point in self.outline(self.start)[:2])
        along = min(max(((complex(x, z) - edge) / (heel - edge)).real, 0), 1)
        off_m = abs(complex(x, z) - edge - along * (heel - edge))
        return math.hypot(off_m, max(0, y - self.width_m / 2)) < radius_m

    def mesh(self) -> str:
        """The left half of the tool at its start, as STL."""
        outline = self.outline(self.start)
        left = [(x, self.width_m / 2, z) for x, z in outline]
        right = [(x, -self.grain_m, z) for x, z in outline]
        faces = [(left[0], a, b) for a, b in pairwise(left[1:])]
        for (a, b), (c, d) in zip(pairwise(left), pairwise(right)):
            faces += [(a, c, b), (b, c, d)]
        facets = "".join(
            "facet normal 0 0 0\nouter loop\n"
            + "".join("vertex {} {} {}\n".format(*corner) for corner in face)
            + "endloop\nendfacet\n"
            for face in faces
        )
        return f"solid tool\n{facets}endsolid tool\n"


def read_case(table: dict[str, Any]) -> Case:
    if blade := table.get("blade"):
        profile, width_m = [(0.0, 0.0), (blade["length_m"], 0.0)], blade["width_m"]
        start = Pose(0, -blade["depth_m"], math.radians(blade["rake_deg"]))
    else:
        bucket = table["bucket"]
        machine = tomllib.loads((MACHINES / f"{bucket['machine']}.toml").read_text())
        shape = machine["buckets"]["digging"]
        profile, width_m = shape["profile_m"], shape["width_m"]
        start = Pose(bucket["pin_m"][0], bucket["pin_m"][1], math.radians(bucket["pitch_deg"]))
    moves = [
        Move(move.get("by_m", (0, 0)), math.radians(move.get("turn_deg", 0)), move["for_s"])
        for move in table["move"]
    ]
    rest = (table[key] for key in ("from_s", "to_s", "coarse_grain_m", "grain_m", "clear_m"))
    return Case(table["name"], bool(blade), profile, width_m, start, moves, *rest)


def read_cases() -> tuple[Soil, list[Case]]:
    file = tomllib.loads((FOLDER / "cases.toml").read_text())
    return Soil(**file["soil"]), [read_case(table) for table in file["case"]]
