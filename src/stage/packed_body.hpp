// A Body in the little memory that a long recording can spare.
#pragma once
#include <array>
#include <cstdint>

#include "auteur/presence.hpp"

namespace auteur {

/// Keeps the feet exactly, the angles to 0.003 degrees, and the head and the optional sizes to one part in 2,000.
class PackedBody {
 public:
  /// The actor is absent.
  PackedBody() = default;
  PackedBody(const Body& body, int run);

  [[nodiscard]] bool present() const { return present_; }
  [[nodiscard]] int run() const { return run_; }
  [[nodiscard]] Body body() const;

 private:
  Vec3 feet_;
  float height_ = 0, radius_ = 0;
  int run_ = 0;
  std::int16_t yaw_ = 0, pitch_ = 0, roll_ = 0, head_yaw_ = 0;
  std::array<std::uint16_t, 3> head_{};       // Half floats, from the feet.
  std::uint16_t length_ = 0, head_size_ = 0;  // Half floats, which are 0 if left out.
  std::uint8_t kind_ = 0;
  bool present_ : 1 = false, has_head_ : 1 = false, has_head_yaw_ : 1 = false;
};

}  // namespace auteur
