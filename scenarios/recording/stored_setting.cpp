#include "scenarios/recording/stored_setting.h"

#include "scenarios/recording/format_1/upgrade.h"
#include "scenarios/recording/scene_checks.h"
#include "scenarios/recording/stored.h"
#include "scenarios/spec/scenario.h"
#include "vehicles/kinds/kinds.h"

namespace berm {

BERM_STORED(Grid, columns, rows, cell_m)
BERM_STORED(Relief, first_node_m, spacing_m, columns, rows, z_m)
BERM_STORED(SoilSurface, sinkage_exponent, kc, kphi, cohesion_kpa, friction_deg, shear_modulus_m)
BERM_STORED(SoilLook, colour, stone_colour, stones, clods, wetness, dust)
BERM_STORED(Soil, name, density_kg_m3, friction_deg, cohesion_kpa, tool_friction_deg, adhesion_kpa,
            swell, repose_deg, surface, look)
BERM_STORED(Stratum, soil, thickness_m)
BERM_STORED(Orthophoto, width, height, rgba, top_left_m, across_m, down_m)
BERM_STORED(Site, grid, relief, soils, strata, gravity_m_s2, grain_m, scenery, picture)

BERM_STORED(Bitmap, width, height, rgb)
BERM_STORED(Rings, inner, outer, opacity, colour)
BERM_STORED(Halo, height, strength, colour)
BERM_STORED(Planet, kind, direction, diameter_deg, pitch_deg, roll_deg, longitude_deg, spin_deg_s,
            tiling, seed, palette, polar_colour, storm_colour, cap_deg, wind, craters, clouds,
            colour_map, normal_map, polar_map, halo, rings)
BERM_STORED(SkyColours, zenith, horizon, glow, sunlight, stars)
BERM_STORED(Sky, to_sun, to_noon_sun, sun_diameter_deg, day, dusk, night, air_density_kg_m3,
            visibility_m, clouds, nebula, seed, planets)

BERM_STORED(ShellShape, profile_m, width_m, plate_m, side_plates)
BERM_STORED(ToolShape, shell, teeth, tooth_length_m, tooth_width_m, tip_thickness_m, heaped_m3)
BERM_STORED(Lobe, from_m, to_m, radius_m)
BERM_STORED(ObjectShape, kind, lobes)

/// A machine's kind makes the rest of its shape again.
template <class Value, class Visit>
  requires std::same_as<std::remove_const_t<Value>, MachineShape>
void visit_fields(Value& value, Visit visit) {
  visit("name", value.name);
  visit("kind", value.kind);
  visit("dimensions", value.dimensions);
  visit("parts", value.parts);
}

BERM_STORED(Prop, kind, path_m, heading_deg, height_m, colour)
BERM_STORED(Service, kind, path_m, radius_m, colour)
BERM_STORED(FixedCamera, name, eye_m, target_m, fov_deg)
BERM_STORED(Scene, title, site, sky, machines, blades, objects, cameras, channel_names, props,
            services)

BERM_STORED(InputFile, path, text)
BERM_STORED(Georeference, crs, origin, unit_m, origin_z_m)
BERM_STORED(CellMeans, covered, z_m)
BERM_STORED(Survey, relief, georeference, south_west_m, north_east_m, height_unit_m, cell_means,
            unit_is_assumed, is_smoothed)
BERM_STORED(ScenarioInputs, name, overrides, files, surveys, seed, par, version, picture)

namespace {

MachineShape made_again(const MachineShape& stored) {
  MachineShape machine;
  try {
    machine = describe_machine(stored.kind, stored.dimensions);
  } catch (const InputError& error) {
    damaged(error.what());
  }
  if (machine.parts != stored.parts) damaged("a machine has the wrong parts");
  machine.name = stored.name;
  return machine;
}

}  // namespace

std::string pack_scene(const Scene& scene) { return to_bytes(scene); }

Scene unpack_scene(std::string_view bytes, int format) {
  Scene scene;
  undamaged([&] {
    Json stored = parse_bytes(bytes);
    if (format == 1) format_1::upgrade_scene(stored);
    decode(stored, scene);
  });
  for (MachineShape& machine : scene.machines) machine = made_again(machine);
  require_intact(scene);
  return scene;
}

std::string pack_inputs(const ScenarioInputs& inputs) { return to_bytes(inputs); }

ScenarioInputs unpack_inputs(std::string_view bytes) {
  auto inputs = from_bytes<ScenarioInputs>(bytes);
  for (const auto& [key, survey] : inputs.surveys) {
    if (!survey) damaged("a survey is missing");
    require_intact(survey->relief);
    const CellMeans& means = survey->cell_means;
    if (means.covered.size() != means.z_m.size()) damaged("a design's heights are missing");
  }
  if (inputs.picture) require_intact(*inputs.picture);
  return inputs;
}

}  // namespace berm
