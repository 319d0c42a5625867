"""Runs the cases of cases.toml in LIGGGHTS, and writes what it measures to liggghts.json."""

import argparse
import json
import math
import shutil
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

import decks
from decks import Grain, Material
from tools import FOLDER, SAMPLE_S, Case, Soil, read_cases

RESULTS = FOLDER / "liggghts.json"
SAMPLE_GRAIN_M = 0.04
GUESSED_PACKING = 0.53
# In diameters. A bed is laid a little deeper than it is used, so that its top can be struck level.
SHEAR_SAMPLE = (14, 14, 20)
TILE = (10, 54, 22)
STRUCK_OFF = 2.5


@dataclass(frozen=True)
class Run:
    version: str
    grains: list[Grain]
    means: list[tuple[float, float]]  # Along x and along z, in each sample of time.


def run_deck(files: decks.Files, folder: Path) -> Run:
    """A run that the folder already holds is not made again."""
    dump = folder / "end.dump"
    done = dump.exists() and all((folder / name).read_text() == files[name] for name in files)
    if not done:
        print(f"Running {folder}", flush=True)
        folder.mkdir(parents=True, exist_ok=True)
        dump.unlink(missing_ok=True)
        for name, text in files.items():
            (folder / name).write_text(text)
        subprocess.run(["liggghts", "-in", "deck.in", "-screen", "screen"], cwd=folder, check=True)
    rows = (line.split() for line in dump.read_text().splitlines()[9:])
    grains = [Grain(float(x), float(y), float(z), float(size)) for x, y, z, size, _ in rows]
    means = folder / "means.txt"
    lines = means.read_text().splitlines() if means.exists() else []
    rows = (line.split() for line in lines if not line.startswith("#"))
    version = (folder / "log.liggghts").read_text().split("Version ")[1].split(",")[0]
    return Run(version, grains, [(float(x), float(z)) for _, x, z in rows])


def packing_of(grains: list[Grain], size: tuple[int, int, int]) -> float:
    top = size[2] - STRUCK_OFF
    inside = (grain for grain in grains if decks.LINING < grain.z / SAMPLE_GRAIN_M < top)
    volume_m3 = size[0] * size[1] * (top - decks.LINING) * SAMPLE_GRAIN_M**3
    return sum(grain.volume for grain in inside) / volume_m3


def shear(material: Material, folder: Path) -> dict[str, object]:
    sample = run_deck(decks.settling(material, SHEAR_SAMPLE, walled=False), folder / "sample")
    side_m = SHEAR_SAMPLE[0] * SAMPLE_GRAIN_M
    height_m = (SHEAR_SAMPLE[2] - STRUCK_OFF) * SAMPLE_GRAIN_M
    run = run_deck(decks.shearing(material, sample.grains, side_m, height_m), folder / "shear")
    angles_deg = [math.degrees(math.atan2(-along, up)) for along, up in run.means]
    return {
        "version": run.version,
        "friction_deg": round(fmean(angles_deg[len(angles_deg) // 4 :]), 1),
        "shear_strain": decks.SHEAR_STRAIN,
        "shear_curve_deg": [round(angle, 1) for angle in angles_deg],
    }


def load_m3(case: Case, grains: list[Grain]) -> float:
    """Of the grains in a bucket at the end, or above the ground before a blade."""
    xs, zs = zip(*case.outline(case.end()))
    return 2 * sum(
        grain.volume
        for grain in grains
        if grain.z > max(0, min(zs)) and grain.y < case.width_m / 2 and grain.x < max(xs)
    )


def work(soil: Soil, case: Case, tile: list[Grain], folder: Path) -> dict[str, float]:
    material = Material(soil, case.grain_m, packing_of(tile, TILE))
    scaled = [Grain(*(length * case.grain_m / SAMPLE_GRAIN_M for length in g[:4])) for g in tile]
    bed = decks.bed_for(case, scaled, TILE[0] * case.grain_m, (TILE[2] - STRUCK_OFF) * case.grain_m)
    run = run_deck(decks.working(material, case, bed), folder / f"{case.name}-{case.grain_m}")
    means = run.means[round(case.from_s / SAMPLE_S) : round(case.to_s / SAMPLE_S)]
    return {
        "grain_m": case.grain_m,
        "grains": len(bed),
        "draft_n": round(2 * fmean(along for along, _ in means)),
        "down_n": round(-2 * fmean(up for _, up in means)),
        "load_kg": round(load_m3(case, run.grains) * material.density_kg_m3),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the decks and their outputs are kept")
    folder = parser.parse_args().folder
    if not shutil.which("liggghts"):
        sys.exit("LIGGGHTS is not installed. Debian's package is liggghts.")
    soil, cases = read_cases()
    material = Material(soil, SAMPLE_GRAIN_M, GUESSED_PACKING)
    results = shear(material, folder)
    tile = run_deck(decks.settling(material, TILE, walled=True), folder / "tile").grains
    results["packing"] = round(packing_of(tile, TILE), 3)
    coarser = [replace(case, grain_m=case.coarse_grain_m) for case in cases]
    for series, runs in ("coarse", coarser), ("fine", cases):
        results[series] = {case.name: work(soil, case, tile, folder) for case in runs}
    RESULTS.write_text(json.dumps(results, indent=2) + "\n")


if __name__ == "__main__":
    main()
