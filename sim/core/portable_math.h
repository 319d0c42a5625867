#pragma once

#include <cmath>

/// Elementary functions that give the same bits on every processor and from every compiler, within
/// a unit in the last place of the truth. Those of <cmath> do not: the C library picks its code by
/// processor, and a compiler works out constant calls in its own way. Exactly rounded ones, such as
/// std::sqrt, std::fmod and std::floor, need no stand-in.
namespace berm::portable {

[[gnu::const]] double sin(double angle_rad) noexcept;
[[gnu::const]] double cos(double angle_rad) noexcept;
[[gnu::const]] double tan(double angle_rad) noexcept;
[[gnu::const]] double asin(double sine) noexcept;
[[gnu::const]] double acos(double cosine) noexcept;
[[gnu::const]] double atan(double tangent) noexcept;
[[gnu::const]] double atan2(double y, double x) noexcept;
[[gnu::const]] double exp(double x) noexcept;
[[gnu::const]] double exp2(double x) noexcept;
[[gnu::const]] double expm1(double x) noexcept;
[[gnu::const]] double log(double x) noexcept;
[[gnu::const]] double log10(double x) noexcept;
[[gnu::const]] double pow(double base, double exponent) noexcept;
[[gnu::const]] double cbrt(double x) noexcept;

/// Unlike std::hypot, it overflows where a square does.
inline double hypot(double x, double y) noexcept { return std::sqrt(x * x + y * y); }

struct SinCos {
  double sin;
  double cos;
};

/// Both, for about the cost of one.
[[gnu::const]] SinCos sincos(double angle_rad) noexcept;

}  // namespace berm::portable
