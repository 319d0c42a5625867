#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "scenarios/recording/packing.h"
#include "sim/frame/frame.h"

namespace berm {

/// A grain as a recording keeps it.
struct KeptGrain {
  std::uint32_t id = 0;
  std::array<std::int32_t, 3> at{};     ///< In units of 2 mm.
  std::array<std::int32_t, 3> moved{};  ///< Since the sample before.
  std::int32_t radius = 0;              ///< In units of 0.1 mm.
  std::int32_t mass_g = 0;
  std::int32_t soil = 0;
  std::int32_t presence = 0;  ///< In 64ths.
};

/// In order of id.
using GrainSample = std::vector<KeptGrain>;

/// Codes a run of samples, each grain as the error of supposing that it carried on as it was going.
class GrainTrackWriter {
 public:
  GrainTrackWriter();

  void add(const std::vector<Grain>& grains);
  /// Hands over the samples so far. The next will stand by itself.
  std::string take();

 private:
  /// A run of consecutive ids. Grains are filed in these, which puts them in order with no sorting.
  struct Page {
    static constexpr std::uint32_t ids = 32;

    std::uint32_t number = 0;
    std::uint32_t had = 0;  ///< A bit for each grain that the last sample had.
    std::uint32_t has = 0;
    std::array<std::uint32_t, ids> indices{};  ///< Among the grains of this sample.
    std::unique_ptr<std::array<KeptGrain, ids>> kept =
        std::make_unique<std::array<KeptGrain, ids>>();
  };

  void file(const std::vector<Grain>& grains);

  ColumnWriter columns_;
  std::vector<Page> pages_;  ///< By number.
};

std::vector<GrainSample> read_grain_track(std::string_view bytes, std::size_t samples, int soils);

/// The grains of `before`, a share of the way to where they are in `after`, `apart_s` later.
std::vector<Grain> grains_between(const GrainSample& before, const GrainSample& after, double share,
                                  double apart_s);

}  // namespace berm
