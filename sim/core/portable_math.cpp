#include "sim/core/portable_math.h"

#include <sleef.h>

// SLEEF's "cinz" functions are those that it keeps the same on every platform, and "purec" are
// their forms with no fused multiply-add.
namespace berm::portable {

double sin(double angle_rad) noexcept { return Sleef_cinz_sind1_u10purec(angle_rad); }
double cos(double angle_rad) noexcept { return Sleef_cinz_cosd1_u10purec(angle_rad); }
double tan(double angle_rad) noexcept { return Sleef_cinz_tand1_u10purec(angle_rad); }
double asin(double sine) noexcept { return Sleef_cinz_asind1_u10purec(sine); }
double acos(double cosine) noexcept { return Sleef_cinz_acosd1_u10purec(cosine); }
double atan(double tangent) noexcept { return Sleef_cinz_atand1_u10purec(tangent); }
double atan2(double y, double x) noexcept { return Sleef_cinz_atan2d1_u10purec(y, x); }
double exp(double x) noexcept { return Sleef_cinz_expd1_u10purec(x); }
double exp2(double x) noexcept { return Sleef_cinz_exp2d1_u10purec(x); }
double expm1(double x) noexcept { return Sleef_cinz_expm1d1_u10purec(x); }
double log(double x) noexcept { return Sleef_cinz_logd1_u10purec(x); }
double log10(double x) noexcept { return Sleef_cinz_log10d1_u10purec(x); }
double pow(double base, double exponent) noexcept {
  return Sleef_cinz_powd1_u10purec(base, exponent);
}
double cbrt(double x) noexcept { return Sleef_cinz_cbrtd1_u10purec(x); }

SinCos sincos(double angle_rad) noexcept {
  const auto both = Sleef_cinz_sincosd1_u10purec(angle_rad);
  return {both.x, both.y};
}

}  // namespace berm::portable
