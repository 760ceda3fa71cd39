#include "files/gltf/curve.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace auteur::gltf {

Curve::Value Curve::value(std::size_t key) const {
  const auto numbers = std::span(values_).subspan(key * width(), width());
  return {numbers.begin(), numbers.end()};
}

void Curve::push(float time, const Value& value) {
  if (!times_.empty() && time <= times_.back()) return;
  times_.push_back(time);
  values_.insert(values_.end(), value.begin(), value.end());
}

void Curve::add(double time, Value value) {
  const auto when = static_cast<float>(std::max(time, 0.0));
  const std::size_t count = times_.size();
  if (count > 0) {
    const Value last = this->value(count - 1);
    // Some players blend a quaternion's numbers one by one, which takes the long way round to its negative.
    if (kind_ == Kind::rotation && std::inner_product(last.begin(), last.end(), value.begin(), 0.0F) < 0) {
      for (float& number : value) number = -number;
    }
    if (count > 1 && value == last && value == this->value(count - 2)) {
      times_.back() = std::max(times_.back(), when);
      return;
    }
  }
  push(when, value);
}

void Curve::jump(double time, const Value& value) {
  if (!times_.empty()) {
    const Value held = this->value(times_.size() - 1);
    const double early = std::min(lead, (time - times_.back()) / 3);
    const float latest = std::nextafter(std::nextafter(static_cast<float>(time), 0.0F), 0.0F);
    if (kind_ != Kind::step) {
      // An importer that merges the next two keys is left with a ramp this short, not one from the frame before.
      push(std::min(static_cast<float>(time - 2 * early), latest), held);
    }
    push(std::min(static_cast<float>(time - early), latest), held);
    add(std::nextafter(times_.back(), HUGE_VALF), value);
  }
  add(time, value);
}

void Movement::add(double time, const Pose& pose, bool jumps) {
  const auto& [p, q] = pose;
  const auto key = [&](Curve& curve, const Curve::Value& value) {
    jumps ? curve.jump(time, value) : curve.add(time, value);
  };
  key(translation, floats(p.x, p.y, p.z));
  key(rotation, floats(q.x, q.y, q.z, q.w));
}

}  // namespace auteur::gltf
