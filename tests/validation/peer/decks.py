"""Input decks for LIGGGHTS: a bed that settles, a shear test, and a tool that works the bed."""

import math
import random
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from itertools import product
from typing import NamedTuple

from tools import SAMPLE_S, Case, Soil

GRAVITY_M_S2 = 9.81
SIZE_SPREAD = 0.15
# A contact's stiffness over the grain's diameter: 20 kPa presses grains together by about 1%.
MODULUS_PA = 2e6
DAMPING_RATIO = 0.3
STEPS_PER_COLLISION = 10
# The only fitted figures. They give 30 degrees in the shear test, the most that spheres reach.
SLIDING_FRICTION = 0.8
ROLLING_FRICTION = 0.8
# In diameters: the fixed grains that line a bed, and the free ones under the edge's path.
LINING = 1.5
UNDER_EDGE = 3.5
# Grains are laid at this times sqrt(g d), which is slow enough to leave them loose.
RAIN_FROUDE = 1.3
SHEAR_PRESSURE_PA = 10e3
SHEAR_STRAIN = 2
SHEAR_S = 2
SHEAR_SAMPLES = 16


class Kind(IntEnum):
    FREE = 1
    WAITING = 2  # Fixed until the tool comes near.
    FIXED = 3
    STEEL = 4
    MIRROR = 5


class Grain(NamedTuple):
    x: float
    y: float
    z: float
    diameter: float
    kind: Kind = Kind.FREE

    @property
    def volume(self) -> float:
        return math.pi / 6 * self.diameter**3


@dataclass(frozen=True)
class Material:
    soil: Soil
    grain_m: float
    packing: float

    @property
    def density_kg_m3(self) -> float:
        return self.soil.density_kg_m3 / self.packing

    @property
    def mass_kg(self) -> float:
        return self.density_kg_m3 * math.pi / 6 * self.grain_m**3

    @property
    def ringing_rad_s(self) -> float:
        return math.sqrt(MODULUS_PA * self.grain_m / (self.mass_kg / 2))

    @property
    def step_s(self) -> float:
        return math.pi / self.ringing_rad_s / STEPS_PER_COLLISION

    def steps(self, time_s: float) -> int:
        return round(time_s / self.step_s)


Box = tuple[tuple[float, float], tuple[float, float], tuple[float, float]]
Files = dict[str, str]
LAW = "model hooke/stiffness tangential history rolling_friction epsd2"
MIRROR = f"fix mirror all wall/gran {LAW} primitive type {Kind.MIRROR} yplane 0\n"
FALL = f"gravity {GRAVITY_M_S2} vector 0 0 -1"
DUMP = "write_dump all custom end.dump x y z diameter type\n"


def start(material: Material, grains: list[Grain], box: Box, boundary: str) -> Files:
    """The grains and their contact law. Fixed grains all weigh the same, so as to move as one."""

    def by_pair(name: str, grain: float, steel: float, mirror: float) -> str:
        walls = {Kind.STEEL: steel, Kind.MIRROR: mirror}
        values = " ".join(str(walls.get(max(pair), grain)) for pair in product(Kind, Kind))
        return f"fix {name} all property/global {name} peratomtypepair {len(Kind)} {values}\n"

    def density(grain: Grain) -> float:
        fixed = grain.kind == Kind.FIXED
        return material.mass_kg / grain.volume if fixed else material.density_kg_m3

    stiffness = MODULUS_PA * material.grain_m
    damping = 2 * DAMPING_RATIO * material.ringing_rad_s
    steel = math.tan(math.radians(material.soil.tool_friction_deg))
    data = f"Grains\n\n{len(grains)} atoms\n{len(Kind)} atom types\n"
    data += "".join(f"{low} {high} {axis}lo {axis}hi\n" for axis, (low, high) in zip("xyz", box))
    data += "\nAtoms\n\n" + "".join(
        f"{number} {grain.kind} {grain.diameter} {density(grain)} {grain.x} {grain.y} {grain.z}\n"
        for number, grain in enumerate(grains, 1)
    )
    deck = (
        f"units si\natom_style granular\natom_modify map array\nboundary {boundary}\nnewton off\n"
        "communicate single vel yes\nhard_particles yes\nsoft_particles yes\n"
        "read_data start.data\n"
        f"neighbor {0.4 * material.grain_m} bin\nneigh_modify delay 0\n"
        + by_pair("kn", stiffness, stiffness, stiffness)
        + by_pair("kt", *[stiffness * 2 / 7] * 3)
        + by_pair("gamman", damping, damping, damping)
        + by_pair("gammat", damping / 7, damping / 7, 0)
        + by_pair("coefficientFriction", SLIDING_FRICTION, steel, 0)
        # On steel a grain slides before it rolls, so the friction there is the soil's own.
        + by_pair("coefficientRollingFriction", ROLLING_FRICTION, 1, 0)
        + f"pair_style gran {LAW} torsionTorque on\npair_coeff * *\ntimestep {material.step_s}\n"
        "thermo 100000\nthermo_modify lost ignore norm no\n"
    )
    return {"start.data": data, "deck.in": deck}


def mean_of(values: str, steps: int) -> str:
    return f"fix means all ave/time 1 {steps} {steps} {values} file means.txt\n"


def settling(material: Material, size: tuple[int, int, int], walled: bool) -> Files:
    """Rains grains into a box of `size` diameters, which repeats along x, and y unless `walled`."""
    luck = random.Random(1)
    diameter = material.grain_m
    length, width, height = (side * diameter for side in size)
    pitch = 1.25 * diameter
    along, across = int(length / pitch), int(width / pitch) - walled
    layers = round(math.prod(size) * material.packing / (math.pi / 6) / (along * across))
    grains = []
    for layer in range(layers):
        shift_x, shift_y = luck.random(), luck.random()
        for i, j in product(range(along), range(across)):
            x, y, z = (luck.uniform(-0.04, 0.04) * diameter for _ in range(3))
            grains.append(
                Grain(
                    (x + (i + shift_x) * length / along) % length,
                    (y + (j + shift_y + walled / 2) * width / (across + walled)) % width,
                    z + (layer + 0.5) * pitch,
                    diameter * (1 + luck.uniform(-SIZE_SPREAD, SIZE_SPREAD)),
                )
            )
    top = (layers + 2) * pitch
    files = start(material, grains, ((0, length), (0, width), (0, top)), f"p {'pf'[walled]} f")
    if walled:
        far = f"fix far all wall/gran {LAW} primitive type {Kind.MIRROR} yplane {width}\n"
        files["deck.in"] += MIRROR + far
    speed = RAIN_FROUDE * math.sqrt(GRAVITY_M_S2 * diameter)
    files["deck.in"] += (
        f"fix floor all wall/gran {LAW} primitive type {Kind.FIXED} zplane 0\n"
        f"fix fall all {FALL}\nfix air all viscous {material.mass_kg * GRAVITY_M_S2 / speed}\n"
        f"fix move all nve/sphere\nrun {material.steps(1.3 * (top - height) / speed + 0.3)}\n{DUMP}"
    )
    return files


def shearing(material: Material, sample: Iterable[Grain], side_m: float, height_m: float) -> Files:
    """Simple shear without gravity, between a rough floor and a rough lid under a steady load."""
    lining_m = LINING * material.grain_m
    grains = [
        grain if lining_m < grain.z < height_m - lining_m else grain._replace(kind=Kind.FIXED)
        for grain in sample
        if grain.z < height_m
    ]
    in_lid = sum(grain.z >= height_m - lining_m for grain in grains)
    speed = SHEAR_STRAIN * (height_m - 2 * lining_m) / SHEAR_S
    interval = material.steps(SHEAR_S / SHEAR_SAMPLES)
    files = start(material, grains, ((0, side_m), (0, side_m), (0, 2 * height_m)), "p p f")
    files["deck.in"] += (
        f"region top block INF INF INF INF {height_m - lining_m} INF units box\n"
        f"group lid region top\ngroup free type {Kind.FREE}\n"
        f"neigh_modify exclude type {Kind.FIXED} {Kind.FIXED}\n"
        "fix drag lid setforce 0 0 NULL\n"
        f"fix load lid aveforce NULL NULL {-SHEAR_PRESSURE_PA * side_m**2 / in_lid}\n"
        f"fix slide lid nve\nfix move free nve/sphere\nrun {2 * interval}\n"
        f"velocity lid set {speed} NULL NULL units box\n"
        + mean_of("f_drag[1] f_drag[3]", interval)
        + f"run {SHEAR_SAMPLES * interval}\n{DUMP}"
    )
    return files


def bed_for(case: Case, tile: list[Grain], tile_m: float, surface_m: float) -> list[Grain]:
    """Half of the ground that a case works, from y = 0, laid with copies of a settled tile."""
    lining_m = LINING * case.grain_m
    ahead_m, beside_m = case.clear_m
    poses = [pose for pose, _ in case.legs()]
    xs = [x for x, _ in case.outline(poses[0])]
    near = max(xs) if case.is_blade else xs[0] + 0.3
    far = min(case.edge(pose)[0] for pose in poses if case.edge(pose)[1] < 0) - ahead_m - 0.25
    floor = min(case.edge(pose)[1] for pose in poses) - UNDER_EDGE * case.grain_m
    side = case.width_m / 2 + beside_m
    if floor - lining_m < -surface_m or side + lining_m > max(grain.y for grain in tile):
        raise ValueError(f"{case.name} needs a larger tile, or coarser grains")
    bed = []
    for copy in range(math.floor(far / tile_m) - 1, math.ceil(near / tile_m) + 1):
        for grain in tile:
            x, y, z = grain.x + copy * tile_m, grain.y, grain.z - surface_m
            out_m = max(far - x, x - near, y - side, floor - z)
            if z < 0 and out_m < lining_m and not case.cuts(x, y, z, grain.diameter / 2):
                kind = Kind.FIXED if out_m > 0 else Kind.WAITING
                bed.append(Grain(x, y, z, grain.diameter, kind))
    return bed


def working(material: Material, case: Case, bed: list[Grain]) -> Files:
    """Drives the tool through the bed. Only the grains near it move, and those far behind go."""
    xs = [grain.x for grain in bed]
    box = (
        (min(xs) - 1, max(xs) + 2),
        (-2 * case.grain_m, max(grain.y for grain in bed) + 0.1),
        (min(grain.z for grain in bed) - 0.1, 1.4 if case.is_blade else 2.6),
    )
    files = start(material, bed, box, "f f f")
    files["tool.stl"] = case.mesh()
    deck = (
        f"fix tool all mesh/surface/stress file tool.stl type {Kind.STEEL} stress on\n"
        f"fix steel all wall/gran {LAW} mesh n_meshes 1 meshes tool\n{MIRROR}"
    )
    for pair in (Kind.WAITING, Kind.WAITING), (Kind.WAITING, Kind.FIXED), (Kind.FIXED, Kind.FIXED):
        deck += "neigh_modify exclude type {} {}\n".format(*pair)
    deck += mean_of("f_tool[1] f_tool[3]", material.steps(SAMPLE_S))
    for pose, leg in case.legs():
        front = min(case.edge(at)[0] for at in (pose, pose.after(leg))) - case.clear_m[0]
        back = max(x for x, _ in case.outline(pose)) + 0.1
        steps = round(leg.for_s / SAMPLE_S) * material.steps(SAMPLE_S)
        time_s = steps * material.step_s
        motion = (
            f"rotate origin {pose.x} 0 {pose.z} axis 0 {-math.copysign(1, leg.turn_rad)} 0 "
            f"period {time_s * 2 * math.pi / abs(leg.turn_rad)}"
            if leg.turn_rad
            else f"linear {leg.by_m[0] / time_s} 0 {leg.by_m[1] / time_s}"
        )
        deck += (
            f"region near block {front} INF INF INF INF INF units box\n"
            f"region behind block {back} INF INF INF INF INF units box\n"
            f"region gone block {back + 2 * case.grain_m} INF INF INF INF INF units box\n"
            f"group waiting type {Kind.WAITING}\ngroup near region near\n"
            f"group woken intersect waiting near\nset group woken type {Kind.FREE}\n"
            f"set region behind type {Kind.FIXED} vx 0 vy 0 vz 0 omegax 0 omegay 0 omegaz 0\n"
            f"delete_atoms region gone compress no\ngroup free type {Kind.FREE}\n"
            f"fix fall free {FALL}\nfix move free nve/sphere\n"
            f"fix drive all move/mesh mesh tool {motion}\nrun {steps}\n"
            + "".join(f"unfix {fix}\n" for fix in ("drive", "move", "fall"))
            + "".join(f"group {group} delete\n" for group in ("free", "woken", "near", "waiting"))
            + "".join(f"region {region} delete\n" for region in ("near", "behind", "gone"))
        )
    files["deck.in"] += deck + DUMP
    return files
