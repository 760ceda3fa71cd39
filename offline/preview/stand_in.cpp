#include "preview/stand_in.hpp"

#include <limits>
#include <utility>

#include "preview/colour.hpp"
#include "stage/body.hpp"

namespace auteur {
namespace {

constexpr float model_height = 1.75F;
constexpr float leg_bone = 0.41F, arm_bone = 0.26F, ankle_height = 0.07F;
constexpr double strides_a_second = 1.5;
constexpr float running_speed = 4.5F;  // m/s at which the limbs swing fully.
constexpr float longest_step = 0.4F, highest_step = 0.3F, running_crouch = 0.05F;
constexpr float contact_radius = 0.6F, contact_darkness = 0.6F;

constexpr vec3 skin = hex_colour(0xE2AE8A), hair = hex_colour(0x4A3226), lips = hex_colour(0xA8584C);
constexpr vec3 white = hex_colour(0xF4F1EA), pupil = hex_colour(0x1C1A20), denim = hex_colour(0x3A4358);
constexpr float never = std::numeric_limits<float>::infinity();

vec3 unturned(const vec3& v, const vec3& facing) { return turned(v, {-facing.x, 0, facing.z}); }

/// The lesser root of a t² + 2 b t + c, if it is positive.
float entry(float a, float b, float c) {
  const float discriminant = b * b - a * c;
  if (discriminant <= 0 || a <= 0) return never;
  const float t = (-b - std::sqrt(discriminant)) / a;
  return t > 0 ? t : never;
}

/// Where a ray enters the capsule from the origin to `axis`, in lengths of `direction`.
float capsule_entry(const vec3& from, const vec3& direction, const vec3& axis, float radius) {
  const auto ball = [radius](const vec3& start, const vec3& along) {
    return entry(dot(along, along), dot(start, along), dot(start, start) - radius * radius);
  };
  const float length_squared = dot(axis, axis);
  if (length_squared == 0) return ball(from, direction);
  const float from_share = dot(from, axis) / length_squared;
  const float direction_share = dot(direction, axis) / length_squared;
  const float side = ball(from - axis * from_share, direction - axis * direction_share);
  const float share = from_share + side * direction_share;
  if (share >= 0 && share <= 1) return side;
  return std::min(ball(from, direction), ball(from - axis, direction));
}

/// The sphere about the middle of the items' bounds that holds them all.
template <class Sphere, class Items>
Sphere enclosing(const Items& items) {
  vec3 low(never);
  vec3 high(-never);
  for (const auto& item : items) {
    low = glm::min(low, item.bounds.centre - item.bounds.radius);
    high = glm::max(high, item.bounds.centre + item.bounds.radius);
  }
  Sphere all{(low + high) / 2.0F};
  for (const auto& item : items) {
    all.radius = std::max(all.radius, distance(item.bounds.centre, all.centre) + item.bounds.radius);
  }
  return all;
}

}  // namespace

StandIn::StandIn(const DrawnActor& drawn, const dvec3& origin)
    : feet_(to_glm(drawn.body.feet) - origin),
      facing_(direction_at(static_cast<float>(to_radians(drawn.body.yaw)))),
      scale_(static_cast<float>(drawn.body.height) / model_height) {
  const vec3 eyes = unturned(vec3(head_of(drawn.body) - to_glm(drawn.body.feet)), facing_) / scale_;
  const vec3 travel = limit_length(unturned(level_part(drawn.velocity), facing_) / running_speed, 1);
  const float effort = length(travel);
  const auto phase = static_cast<float>(wrap_angle(2 * pi * strides_a_second * drawn.time));

  // The trunk hangs from the head, so that an actor whose head is low or forward crouches or leans.
  const vec3 collar = eyes - vec3(0, 0.19F, 0.015F);
  const vec3 hips(eyes.x / 3, std::max(eyes.y - 0.72F - running_crouch * effort, 0.15F), eyes.z / 3 - 0.08F * travel.z);
  add_head(eyes);
  add_trunk(hips, collar, drawn.colour);
  for (const float side : {-1.0F, 1.0F}) {
    const float swing = side * std::sin(phase);
    const float lift = std::max(side * std::cos(phase + 0.6F), 0.0F) * highest_step * effort;
    const vec3 ankle = vec3(side * 0.1F, ankle_height + lift, -0.1F * travel.z) + travel * (swing * longest_step);
    add_leg(hips + vec3(side * 0.085F, 0, 0), ankle);
    add_arm(collar + vec3(side * 0.178F, -0.068F, 0), side, -0.7F * swing * travel.z - 0.2F * effort,
            0.2F + 1.2F * effort, drawn.colour);
  }
  bounds_ = enclosing<Sphere>(limbs_);
  outline_ = {feet_ + turned(bounds_.centre, facing_) * scale_, bounds_.radius * scale_};
}

void StandIn::add_limb(std::vector<Piece> pieces) {
  for (Piece& piece : pieces) {
    const float widest = std::max({piece.stretch.x, piece.stretch.y, piece.stretch.z});
    piece.bounds = {(piece.start + piece.end) / 2.0F, distance(piece.start, piece.end) / 2 + piece.radius * widest};
  }
  const auto bounds = enclosing<Sphere>(pieces);
  limbs_.push_back({std::move(pieces), bounds});
}

void StandIn::add_head(const vec3& eyes) {
  std::vector<Piece> head{
      {{0, 0, 0}, {0, -0.025F, 0.008F}, 0.11F, skin, {0.94F, 1, 1}},
      {{0, 0.034F, -0.016F}, {0, -0.012F, -0.03F}, 0.112F, hair, {0.98F, 0.95F, 1.02F}},
      {{-0.022F, 0.085F, 0.052F}, {0.03F, 0.092F, 0.046F}, 0.047F, hair},                      // Fringe.
      {{0, -0.014F, 0.107F}, {0, -0.031F, 0.118F}, 0.014F, skin},                              // Nose.
      {{-0.018F, -0.072F, 0.1025F}, {0.018F, -0.072F, 0.1025F}, 0.006F, lips},                 // Mouth.
      {{-0.101F, -0.015F, 0.008F}, {0.101F, -0.015F, 0.008F}, 0.025F, skin, {0.6F, 1, 0.7F}},  // Ears.
  };
  for (const float side : {-1.0F, 1.0F}) {
    const vec3 eye(side * 0.038F, 0, 0.094F);
    const vec3 iris = eye + vec3(side * 0.001F, 0, 0.0082F);
    head.push_back({eye, eye, 0.02F, white, {1.05F, 0.9F, 0.65F}});
    head.push_back({iris, iris, 0.012F, pupil, {1, 1.1F, 0.55F}});
    head.push_back({{side * 0.024F, 0.03F, 0.103F}, {side * 0.056F, 0.029F, 0.089F}, 0.005F, hair});  // Brow.
  }
  for (Piece& piece : head) {
    piece.start += eyes;
    piece.end += eyes;
  }
  add_limb(std::move(head));
}

void StandIn::add_trunk(const vec3& hips, const vec3& collar, const vec3& shirt) {
  const vec3 spine = unit_or(collar - hips, up);
  const vec3 chest = collar - spine * 0.13F;
  const vec3 waist = hips + spine * 0.13F;
  const vec3 across(0.1F, 0, 0);
  const vec3 front(0, 0, 0.112F);
  add_limb({
      {collar, collar + vec3(0, 0.1F, 0), 0.047F, skin},
      {waist, chest, 0.16F, shirt, {1, 0.9F, 0.72F}},
      {collar - spine * 0.06F - across * 1.6F, collar - spine * 0.06F + across * 1.6F, 0.066F, shirt},
      {waist + front, chest + front, 0.018F, white, {1, 1, 0.4F}},  // A zip, to tell the front from the back.
      {hips - across * 0.55F, hips + across * 0.55F, 0.108F, denim},
  });
}

void StandIn::add_leg(const vec3& hip, const vec3& ankle) {
  const vec3 reach = ankle - hip;
  const vec3 ahead = unit_or(cross(reach, vec3(1, 0, 0)), vec3(0, 0, 1));
  const vec3 knee = hip + reach / 2.0F + ahead * std::sqrt(std::max(squared(leg_bone) - dot(reach, reach) / 4, 0.0F));
  const vec3 heel = ankle - vec3(0, 0.022F, 0.01F);
  const float toe_drop = std::min((ankle.y - ankle_height) / 2, 0.1F);
  add_limb({
      {hip, knee, 0.076F, denim},
      {knee, ankle + vec3(0, 0.05F, 0), 0.06F, denim},
      {heel, heel + vec3(0, -toe_drop, 0.14F - toe_drop / 2), 0.056F, white, {1, 0.85F, 1}},
  });
}

void StandIn::add_arm(const vec3& shoulder, float side, float swing, float bend, const vec3& shirt) {
  const auto bone = [](float angle, float outward) {
    return vec3(outward, -std::cos(angle), std::sin(angle)) * arm_bone;
  };
  const vec3 elbow = shoulder + bone(swing, side * 0.2F);
  const vec3 forearm = bone(swing + bend, 0);
  const vec3 hand = elbow + forearm * 1.1F;
  add_limb({
      {shoulder, elbow, 0.055F, shirt},
      {elbow, elbow + forearm * 0.8F, 0.046F, shirt},
      {hand, hand, 0.05F, skin, {0.8F, 1.1F, 1}},
  });
}

std::optional<StandIn::Touch> StandIn::raycast_limbs(const vec3& from, const vec3& direction, float length) const {
  const vec3 along = unturned(direction, facing_);
  vec3 start = unturned(from - feet_, facing_) / scale_;

  // Starting near the stand-in keeps the quadratics precise under a long lens.
  const float skipped = std::max(dot(bounds_.centre - start, along) - bounds_.radius, 0.0F);
  start += along * skipped;

  float nearest = length / scale_ - skipped;
  const Piece* touched = nullptr;
  for (const Limb& limb : limbs_) {
    if (!limb.bounds.meets(start, along)) continue;
    for (const Piece& piece : limb.pieces) {
      if (!piece.bounds.meets(start, along)) continue;
      const vec3 shrink = 1.0F / piece.stretch;
      const float t = capsule_entry((start - piece.start) * shrink, along * shrink, (piece.end - piece.start) * shrink,
                                    piece.radius);
      if (t >= nearest) continue;
      nearest = t;
      touched = &piece;
    }
  }
  if (touched == nullptr) return std::nullopt;

  const vec3 point = (start + along * nearest - touched->start) / touched->stretch;
  const vec3 outward = point - nearest_on_segment(point, vec3(0), (touched->end - touched->start) / touched->stretch);
  return Touch{(nearest + skipped) * scale_, turned(unit_or(outward / touched->stretch, up), facing_), touched->colour};
}

bool StandIn::is_near(const vec3& direction, float spread) const {
  if (!Sphere{outline_.centre, outline_.radius + spread * length(outline_.centre)}.meets(vec3(0), direction))
    return false;
  const vec3 along = unturned(direction, facing_);
  const vec3 start = unturned(-feet_, facing_) / scale_;
  const float margin = spread * distance(start, bounds_.centre);
  const auto passes = [&](const Sphere& sphere) {
    return Sphere{sphere.centre, sphere.radius + margin}.meets(start, along);
  };
  return std::ranges::any_of(limbs_, passes, &Limb::bounds);
}

float StandIn::contact_shadow(const vec3& point) const {
  const vec3 offset = (point - feet_) / (scale_ * contact_radius);
  return contact_darkness * squared(std::max(1 - dot(offset, offset), 0.0F));
}

}  // namespace auteur
