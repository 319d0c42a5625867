#pragma once

#include <array>
#include <cstdint>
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
  ColumnWriter columns_;
  GrainSample last_;
  GrainSample next_;
  std::vector<std::uint64_t> order_;
  std::vector<std::uint64_t> scratch_;
};

std::vector<GrainSample> read_grain_track(std::string_view bytes, std::size_t samples, int soils);

/// The grains of `before`, a share of the way to where they are in `after`, `apart_s` later.
std::vector<Grain> grains_between(const GrainSample& before, const GrainSample& after, double share,
                                  double apart_s);

}  // namespace berm
