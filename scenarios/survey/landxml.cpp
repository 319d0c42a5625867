#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <pugixml.hpp>
#include <sstream>
#include <vector>

#include "io/names.h"
#include "scenarios/survey/crs.h"
#include "scenarios/survey/facet.h"
#include "scenarios/survey/survey_file.h"

namespace berm {
namespace {

class LandXmlFile final : public SurveyFile {
 public:
  explicit LandXmlFile(SurveyRequest request) : request_(std::move(request)) {
    pugi::xml_document document;
    if (const auto parsed = document.load_file(request_.path.c_str()); !parsed) {
      refuse_survey(request_, fmt::format("is not whole XML, at byte {}: {}", parsed.offset,
                                          lower_case(parsed.description())));
    }
    const pugi::xml_node root = document.child("LandXML");
    const pugi::xml_node surface = choose_surface(root);
    const pugi::xml_node units = root.child("Units").first_child();
    if (!request_.unit_m) request_.unit_m = unit_named(units.attribute("linearUnit").value());
    if (!request_.height_unit_m) {
      const pugi::xml_attribute unit = units.attribute("elevationUnit");
      request_.height_unit_m = unit.empty() ? request_.unit_m : unit_named(unit.value());
    }
    const int epsg = root.child("CoordinateSystem").attribute("epsgCode").as_int();
    crs_ = crs_with_unit(epsg > 0 ? crs_of_epsg(epsg) : "", request_);
    read_triangles(surface.child("Definition"));
  }

  [[nodiscard]] std::string crs() const override { return crs_; }
  [[nodiscard]] Eigen::AlignedBox2d bounds() const override { return bounds_; }

  [[nodiscard]] Relief heights(const Georeference& place, const Grid& grid) const override {
    Relief relief = void_relief(request_, grid);
    for (const Triangle& triangle : triangles_) Facet(triangle, place).rasterise(grid, relief);
    return relief;
  }

  [[nodiscard]] CellMeans cell_means(const Georeference& place, const Grid& grid) const override {
    const std::size_t cells = static_cast<std::size_t>(grid.columns) * grid.rows;
    CellMeans means{std::vector<float>(cells), std::vector<float>(cells)};
    for (const Triangle& triangle : triangles_) Facet(triangle, place).add_to(grid, means);
    return means;
  }

  [[nodiscard]] double height_unit_m() const override { return *request_.height_unit_m; }

 private:
  [[nodiscard]] double unit_named(const std::string& name) const {
    const std::map<std::string, double> units_m{
        {"millimeter", 0.001}, {"centimeter", 0.01}, {"meter", 1},
        {"foot", foot_m},      {"feet", foot_m},     {"ussurveyfoot", us_survey_foot_m}};
    const auto found = units_m.find(lower_case(name));
    if (found != units_m.end()) return found->second;
    refuse_survey(request_, fmt::format(R"(has no unit that is known; add {0}_unit and )"
                                        R"({0}_height_unit: "m", "ft" or "us-ft")",
                                        request_.key));
  }

  [[nodiscard]] pugi::xml_node choose_surface(const pugi::xml_node& root) const {
    const pugi::xpath_node_set surfaces = root.select_nodes("Surfaces/Surface");
    if (surfaces.empty()) refuse_survey(request_, "holds no LandXML surface");
    if (surfaces.size() == 1 && request_.surface_name.empty()) return surfaces[0].node();
    std::vector<std::string> names;
    for (const pugi::xpath_node& surface : surfaces) {
      names.emplace_back(surface.node().attribute("name").value());
      if (lower_case(names.back()) == lower_case(request_.surface_name)) return surface.node();
    }
    refuse_survey(request_, fmt::format(R"(holds the surfaces "{}"; choose with {}_name = "{}")",
                                        fmt::join(names, R"(", ")"), request_.key, names.front()));
  }

  template <class Number>
  [[nodiscard]] std::vector<Number> numbers_in(const pugi::xml_node& node) const {
    std::istringstream text(node.child_value());
    text.imbue(std::locale::classic());
    std::vector<Number> numbers;
    for (Number number{}; text >> number;) numbers.push_back(number);
    constexpr Number farthest = 1'000'000'000'000;
    const auto is_wild = [](Number number) { return number > farthest || number < -farthest; };
    if (!text.eof() || numbers.size() < 3 || std::ranges::any_of(numbers, is_wild)) {
      refuse_survey(request_, fmt::format("has <{}>{}</{}> where there should be three numbers",
                                          node.name(), node.child_value(), node.name()));
    }
    return numbers;
  }

  void read_triangles(const pugi::xml_node& definition) {
    std::map<long long, Vec3> points;
    for (const pugi::xml_node& point : definition.child("Pnts").children("P")) {
      const auto given = numbers_in<double>(point);  // Northing comes first.
      const Vec3 at(given[1], given[0], given[2] * *request_.height_unit_m);
      const long long id = point.attribute("id").as_llong();
      if (points.try_emplace(id, at).first->second != at) {
        refuse_survey(request_, fmt::format("has two points numbered {}", id));
      }
    }
    for (const pugi::xml_node& face : definition.child("Faces").children("F")) {
      const bool is_hidden = face.attribute("i").as_bool();
      if (is_hidden) continue;
      std::vector<Vec3> corners;
      for (const long long id : numbers_in<long long>(face)) {
        if (!points.contains(id)) refuse_survey(request_, fmt::format("has no point {}", id));
        corners.push_back(points[id]);
        bounds_.extend(corners.back().head<2>());
      }
      for (std::size_t i = 2; i < corners.size(); ++i) {
        triangles_.push_back({corners[0], corners[i - 1], corners[i]});
      }
    }
    if (triangles_.empty()) refuse_survey(request_, "has no faces; export the surface with them");
  }

  SurveyRequest request_;
  std::string crs_;
  std::vector<Triangle> triangles_;  ///< In the file's coordinates, with heights in metres.
  Eigen::AlignedBox2d bounds_;
};

}  // namespace

std::unique_ptr<SurveyFile> open_landxml(const SurveyRequest& request) {
  return std::make_unique<LandXmlFile>(request);
}

}  // namespace berm
