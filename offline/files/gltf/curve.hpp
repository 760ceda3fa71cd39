// The keys of one animated property, at glTF's precision.
#pragma once
#include <cstddef>
#include <vector>

#include "auteur/space.hpp"

namespace auteur::gltf {

class Curve {
 public:
  using Value = std::vector<float>;
  enum class Kind { linear, rotation, step };

  /// s. A jump comes this long before its key, so that a frame at the key's time is past it however the player rounds.
  /// It is no simple fraction of a second, which keeps the frames of other rates off it.
  static constexpr double lead = 0.000618;

  Curve() = default;
  explicit Curve(Kind kind) : kind_(kind) {}

  /// Keys come in order of time. One that is too near to the last for a float to tell is left out.
  void add(double time, Value value);

  /// Holds the last value, then changes between two times that have no float between them.
  void jump(double time, const Value& value);

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] const std::vector<float>& times() const { return times_; }
  [[nodiscard]] const std::vector<float>& values() const { return values_; }
  /// How many numbers make a value. There must be a key.
  [[nodiscard]] std::size_t width() const { return values_.size() / times_.size(); }
  [[nodiscard]] Value value(std::size_t key) const;

 private:
  void push(float time, const Value& value);

  Kind kind_ = Kind::linear;
  std::vector<float> times_, values_;
};

template <class... Numbers>
Curve::Value floats(Numbers... numbers) {
  return {static_cast<float>(numbers)...};
}

/// Where a node is, over time.
struct Movement {
  void add(double time, const Pose& pose, bool jumps);

  Curve translation{}, rotation{Curve::Kind::rotation};
};

}  // namespace auteur::gltf
