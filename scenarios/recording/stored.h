#pragma once

#include <concepts>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <type_traits>

#include "io/nesting.h"
#include "scenarios/recording/cbor.h"
#include "scenarios/recording/packing.h"
#include "sim/core/geometry.h"
#include "sim/core/input_error.h"

// A recording keeps its structures by the names of their fields, so that every later release can
// open it: a field that it lacks keeps its default, and one that is no longer known is passed over.
// So never rename a stored field or change its meaning, and add to an enum only at its end.

#define BERM_VISIT_FIELD(field) visit(#field, value.field);

/// Names every field of a type. The binding fails to compile if one has been left out.
#define BERM_STORED(Type, ...)                                               \
  template <class Value, class Visit>                                        \
    requires std::same_as<std::remove_const_t<Value>, Type>                  \
  void visit_fields(Value& value, Visit visit) {                             \
    [[maybe_unused]] const auto& [__VA_ARGS__] = value;                      \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(BERM_VISIT_FIELD, __VA_ARGS__)) \
  }

namespace berm {

using Json = nlohmann::json;

/// True of what a recording keeps in a track of its own.
template <class Value>
inline constexpr bool stored_apart = false;

template <class Value>
concept Plain =
    std::is_arithmetic_v<Value> || std::is_enum_v<Value> || std::same_as<Value, std::string>;
template <class Value>
concept Bulk =
    std::same_as<Value, std::vector<float>> || std::same_as<Value, std::vector<std::uint8_t>>;
template <class Value>
concept Maybe = requires(Value value) { *value, value.reset(); };
template <class Value>
concept Keyed = requires { typename Value::mapped_type; };

/// A pose is its x axis, its y axis and its origin, which can be blended number by number.
using PoseNumbers = Eigen::Matrix<float, 9, 1>;

template <class Value>
void encode(const Value& value, CborWriter& out) {
  if constexpr (std::same_as<Value, bool>) {
    out.flag(value);
  } else if constexpr (std::is_floating_point_v<Value>) {
    out.real(value);
  } else if constexpr (std::is_unsigned_v<Value>) {
    out.natural(value);
  } else if constexpr (std::same_as<Value, std::string>) {
    out.text(value);
  } else if constexpr (Plain<Value>) {
    out.whole(static_cast<std::int64_t>(value));
  } else if constexpr (Bulk<Value>) {
    out.binary({reinterpret_cast<const char*>(value.data()), value.size() * sizeof(value[0])});
  } else if constexpr (Maybe<Value>) {
    value ? encode(*value, out) : out.null();
  } else if constexpr (std::same_as<Value, Pose>) {
    PoseNumbers numbers;
    for (int i = 0; i < 9; ++i) numbers[i] = static_cast<float>(value(i % 3, i < 6 ? i / 3 : 3));
    encode(numbers, out);
  } else if constexpr (std::same_as<Value, Eigen::AlignedBox3d>) {
    encode(std::array{value.min(), value.max()}, out);
  } else if constexpr (Keyed<Value>) {
    out.map(value.size());
    for (const auto& [key, item] : value) {
      out.text(key);
      encode(item, out);
    }
  } else if constexpr (requires { value.begin(); }) {
    out.list(value.size());
    for (const auto& item : value) encode(item, out);
  } else {
    std::size_t fields = 0;
    visit_fields(value,
                 [&]<class Field>(const char*, const Field&) { fields += !stored_apart<Field>; });
    out.map(fields);
    visit_fields(value, [&]<class Field>(const char* name, const Field& field) {
      if constexpr (!stored_apart<Field>) {
        out.text(name);
        encode(field, out);
      }
    });
  }
}

template <class Value>
void decode(const Json& json, Value& value) {
  if constexpr (std::is_floating_point_v<Value>) {
    // Channels have a track of their own, and nothing else is NaN or anywhere near this.
    constexpr double greatest = 1e12;
    if (!(std::abs(json.get<double>()) <= greatest)) damaged("a number is out of range");
    json.get_to(value);
  } else if constexpr (Plain<Value>) {
    if (json.is_number_float()) damaged("a count is not a whole number");
    json.get_to(value);
  } else if constexpr (Bulk<Value>) {
    value.resize(json.get_binary().size() / sizeof(value[0]));
    std::copy_n(json.get_binary().data(), value.size() * sizeof(value[0]),
                reinterpret_cast<std::uint8_t*>(value.data()));
  } else if constexpr (Maybe<Value>) {
    value.reset();
    if (json.is_null()) return;
    using Item = std::remove_cvref_t<decltype(*value)>;
    Item item{};
    decode(json, item);
    if constexpr (std::same_as<Value, std::optional<Item>>) {
      value = std::move(item);
    } else {
      value = std::make_shared<Item>(std::move(item));
    }
  } else if constexpr (std::same_as<Value, Pose>) {
    PoseNumbers numbers;
    decode(json, numbers);
    const Vec3 x = numbers.head<3>().cast<double>().normalized();
    const Vec3 z = x.cross(numbers.segment<3>(3).cast<double>()).normalized();
    value = Pose::Identity();
    value.affine() << x, z.cross(x), z, numbers.tail<3>().cast<double>();
  } else if constexpr (std::same_as<Value, Eigen::AlignedBox3d>) {
    decode(json.at(0), value.min());
    decode(json.at(1), value.max());
  } else if constexpr (Keyed<Value>) {
    for (const auto& item : json.items()) decode(item.value(), value[item.key()]);
  } else if constexpr (requires { value.begin(); }) {
    if constexpr (requires { value.clear(); }) value = Value(json.size());
    std::size_t index = 0;
    for (auto& item : value) decode(json.at(index++), item);
  } else {
    visit_fields(value, [&]<class Field>(const char* name, Field& field) {
      if constexpr (!stored_apart<Field>) {
        if (json.contains(name)) decode(json[name], field);
      }
    });
  }
}

template <class Value>
std::string to_bytes(const Value& value) {
  CborWriter out;
  encode(value, out);
  return out.bytes();
}

inline Json parse_bytes(std::string_view bytes) {
  try {
    require_modest_cbor(bytes);
  } catch (const InputError& error) {
    damaged(error.what());
  }
  return Json::from_cbor(bytes);
}

/// Runs `read`, which takes a recording's bytes apart.
template <class Read>
auto undamaged(Read read) {
  try {
    return read();
  } catch (const Json::exception& error) {
    damaged(error.what());
  }
}

template <class Value>
Value from_bytes(std::string_view bytes) {
  return undamaged([&] {
    Value value{};
    decode(parse_bytes(bytes), value);
    return value;
  });
}

}  // namespace berm
