// Preloaded, this stands for the C library of another computer: every function that IEEE 754 does
// not require to be exactly rounded is off by a few units in the last place. Real libraries differ
// too seldom for a short run to be sure of meeting a difference.

#include <dlfcn.h>

#include <limits>

namespace {

template <class Real>
Real skewed(Real value) {
  return value * (1 + 4 * std::numeric_limits<Real>::epsilon());
}

template <class Real, class... Arguments>
Real skewed_call(const char* name, Arguments... arguments) {
  return skewed(reinterpret_cast<Real (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...));
}

}  // namespace

#define BERM_SKEW_1(name)                                         \
  double name(double x) { return skewed_call<double>(#name, x); } \
  float name##f(float x) { return skewed_call<float>(#name "f", x); }
#define BERM_SKEW_2(name)                                                      \
  double name(double x, double y) { return skewed_call<double>(#name, x, y); } \
  float name##f(float x, float y) { return skewed_call<float>(#name "f", x, y); }

extern "C" {

BERM_SKEW_1(sin)
BERM_SKEW_1(cos)
BERM_SKEW_1(tan)
BERM_SKEW_1(asin)
BERM_SKEW_1(acos)
BERM_SKEW_1(atan)
BERM_SKEW_1(sinh)
BERM_SKEW_1(cosh)
BERM_SKEW_1(tanh)
BERM_SKEW_1(asinh)
BERM_SKEW_1(acosh)
BERM_SKEW_1(atanh)
BERM_SKEW_1(exp)
BERM_SKEW_1(exp2)
BERM_SKEW_1(exp10)
BERM_SKEW_1(expm1)
BERM_SKEW_1(log)
BERM_SKEW_1(log2)
BERM_SKEW_1(log10)
BERM_SKEW_1(log1p)
BERM_SKEW_1(cbrt)
BERM_SKEW_1(erf)
BERM_SKEW_1(erfc)
BERM_SKEW_1(lgamma)
BERM_SKEW_1(tgamma)
BERM_SKEW_2(atan2)
BERM_SKEW_2(hypot)
BERM_SKEW_2(pow)

void sincos(double x, double* sine, double* cosine) {
  *sine = sin(x);
  *cosine = cos(x);
}

void sincosf(float x, float* sine, float* cosine) {
  *sine = sinf(x);
  *cosine = cosf(x);
}
}
