#include "app/cli/bench/lammps.h"

#include <fmt/core.h>

#include <fstream>
#include <stdexcept>

#include "app/cli/bench/meters.h"
#include "io/output_files.h"
#include "io/temporary_folder.h"

namespace berm {
namespace {

// The quickest settings found that keep the mean overlap of 0.1 m grains under 2% of their radius.
constexpr double stiffness_n_m = 3e4;
constexpr double damping_ratio = 0.35;
constexpr double sliding_friction = 0.6;
constexpr double rolling_friction = 0.2;
constexpr double skin_m = 0.04;
constexpr double lammps_steps_per_second = 400;

std::string data_file(const std::vector<Grain>& grains) {
  Eigen::AlignedBox3f box;
  std::string atoms;
  for (std::size_t i = 0; i < grains.size(); ++i) {
    const Grain& grain = grains[i];
    const double volume_m3 = 4 * pi / 3 * std::pow(grain.radius_m, 3);
    atoms += fmt::format("{} 1 {} {} {} {} {}\n", i + 1, 2 * grain.radius_m,
                         kilograms(grain.mass_g) / volume_m3, grain.at_m.x(), grain.at_m.y(),
                         grain.at_m.z());
    box.extend(grain.at_m);
  }
  const Vec3f low = box.min().array() - 2 * grains.front().radius_m;
  const Vec3f high = box.max().array() + 2 * grains.front().radius_m;
  return fmt::format(
      "Column\n\n{} atoms\n1 atom types\n{} {} xlo xhi\n{} {} ylo yhi\n{} {} zlo zhi\n"
      "\nAtoms\n\n{}",
      grains.size(), low.x(), high.x(), low.y(), high.y(), low.z(), high.z(), atoms);
}

std::string input_script(const std::vector<Grain>& grains, double gravity_m_s2, int legs,
                         double leg_s) {
  double mass_kg = 0;
  for (const Grain& grain : grains) mass_kg += kilograms(grain.mass_g);
  const double pair_mass_kg = mass_kg / static_cast<double>(grains.size()) / 2;
  const double damping_per_s = 2 * damping_ratio * std::sqrt(stiffness_n_m / pair_mass_kg);
  const double shear_stiffness_n_m = stiffness_n_m * 2 / 7;
  const std::string contact = fmt::format(
      "hooke {0} {1} tangential linear_history {2} 0.5 {3} damping mass_velocity "
      "rolling sds {2} {4} {5}",
      stiffness_n_m, damping_per_s, shear_stiffness_n_m, sliding_friction,
      damping_per_s * pair_mass_kg / 10, rolling_friction);
  std::string script = fmt::format(
      "units si\natom_style sphere\nboundary s s m\nnewton off\ncomm_modify vel yes\n"
      "read_data start.data\npair_style granular\npair_coeff * * {0}\nneighbor {1} bin\n"
      "neigh_modify delay 0\nfix move all nve/sphere\nfix fall all gravity {2} vector 0 0 -1\n"
      "fix floor all wall/gran granular {0} zplane 0 NULL\ntimestep {3}\n",
      contact, skin_m, gravity_m_s2, 1 / lammps_steps_per_second);
  for (int leg = 0; leg < legs; ++leg) {
    script += fmt::format("run {}\nwrite_dump all custom {}.dump x y z radius\n",
                          std::lround(leg_s * lammps_steps_per_second), leg);
  }
  return script;
}

/// Its log gives the wall time of each run, and then the share of it spent on the processor.
double logged_cpu_s(const std::string& path) {
  std::ifstream log(path);
  double cpu_s = 0;
  double loop_s = 0;
  for (std::string line; std::getline(log, line);) {
    const std::string loop = "Loop time of ";
    if (line.starts_with(loop)) loop_s = std::stod(line.substr(loop.size()));
    if (line.find("% CPU use") != std::string::npos) cpu_s += loop_s * std::stod(line) / 100;
  }
  return cpu_s;
}

std::vector<Grain> dumped_grains(const std::string& path) {
  std::ifstream dump(path);
  for (std::string line; std::getline(dump, line) && !line.starts_with("ITEM: ATOMS");) {
  }
  std::vector<Grain> grains;
  for (Grain grain; dump >> grain.at_m.x() >> grain.at_m.y() >> grain.at_m.z() >> grain.radius_m;) {
    grains.push_back(grain);
  }
  return grains;
}

}  // namespace

std::optional<LammpsRun> run_lammps(const std::vector<Grain>& start, double gravity_m_s2, int legs,
                                    double leg_s) {
  const TemporaryFolder folder;
  write_text(folder.path("start.data"), data_file(start));
  write_text(folder.path("column.in"), input_script(start, gravity_m_s2, legs, leg_s));
  const std::optional<int> status = run_quietly({"lmp", "-in", "column.in"}, folder.path());
  if (!status) return std::nullopt;
  if (*status != 0) throw std::runtime_error("LAMMPS failed; it needs its GRANULAR package");
  LammpsRun run{logged_cpu_s(folder.path("log.lammps")), {}};
  for (int leg = 0; leg < legs; ++leg) {
    run.samples.push_back(dumped_grains(folder.path(fmt::format("{}.dump", leg))));
  }
  return run;
}

}  // namespace berm
