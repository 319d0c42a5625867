#include "scenarios/files/service_file.h"

#include <fmt/core.h>

#include <array>

#include "scenarios/files/site_file.h"
#include "sim/core/random.h"

namespace berm {
namespace {

constexpr std::size_t max_service_points = 1000;
constexpr double usual_shift_m = 0.25;

struct Utility {
  const char* name;
  std::array<float, 3> colour;  ///< Of its marks, by the North American code.
};

constexpr std::array utilities{
    Utility{"electric", {0.87F, 0.12F, 0.1F}}, Utility{"gas", {0.98F, 0.85F, 0.08F}},
    Utility{"communications", {0.98F, 0.48F, 0.06F}}, Utility{"water", {0.1F, 0.4F, 0.9F}},
    Utility{"sewer", {0.12F, 0.66F, 0.25F}}};

Service read_service(const Table& table, const Grid& grid) {
  std::vector<std::string> names;
  names.reserve(utilities.size());
  for (const Utility& utility : utilities) names.emplace_back(utility.name);
  const Utility& utility = utilities.at(table.choice("kind", names));
  Service service{.kind = utility.name,
                  .path_m = table.vec3s("path_m", coordinate_range_m),
                  .radius_m = table.real("diameter_m", {0.02, 3}, 2 * Service{}.radius_m) / 2,
                  .colour = table.colour("colour", Vec3f(utility.colour.data()))};
  if (service.path_m.size() < 2) table.fail("path_m", "a service needs two or more points");
  for (std::size_t i = 0; i < service.path_m.size(); ++i) {
    require_on_site(table, "path_m", service.path_m[i].head<2>(), grid);
    if (i > 0 && service.path_m[i].head<2>() == service.path_m[i - 1].head<2>()) {
      table.fail("path_m", fmt::format("points {} and {} are in the same place", i, i + 1));
    }
  }
  return service;
}

}  // namespace

void read_services(const Table& file, Scenario& scenario) {
  constexpr std::uint64_t stream = 0x5E57'1CE5;  // Apart from the soil's use of the seed.
  std::size_t points = 0;
  for (const Table& table : file.tables("service")) {
    Service service = read_service(table, scenario.world.site.grid);
    points += service.path_m.size();
    if (points > max_service_points) {
      table.fail("path_m", fmt::format("services may have {} points in all", max_service_points));
    }
    const Vec2 aside = (service.path_m[1] - service.path_m[0]).head<2>().unitOrthogonal();
    const double shift_m = table.real("shift_m", {0, 100}, usual_shift_m) *
                           random_signed(scenario.world.seed + stream, scenario.services.size());
    Prop marks{.kind = PropKind::paint, .path_m = {}, .colour = service.colour};
    for (Vec3& point_m : service.path_m) {
      point_m.head<2>() += shift_m * aside;
      marks.path_m.emplace_back(point_m.head<2>());
    }
    if (table.flag("marked", true)) scenario.props.push_back(std::move(marks));
    scenario.services.push_back(std::move(service));
  }
}

}  // namespace berm
