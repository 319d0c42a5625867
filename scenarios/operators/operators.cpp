#include "scenarios/operators/operators.h"

#include <array>

#include "scenarios/operators/excavator/job_file.h"
#include "scenarios/operators/excavator/virtual_operator.h"

namespace berm {
namespace {

std::span<const OperatorKind> operator_kinds() {
  static const std::array all{OperatorKind{"excavator", excavator_jobs(), make_excavator_operator}};
  return all;
}

}  // namespace

const OperatorKind* operator_for(std::string_view kind) {
  const auto found = std::ranges::find(operator_kinds(), kind, &OperatorKind::kind);
  return found == operator_kinds().end() ? nullptr : &*found;
}

const OperatorKind& usual_operator() { return operator_kinds().front(); }

}  // namespace berm
