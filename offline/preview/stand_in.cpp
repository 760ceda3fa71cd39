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
constexpr float contact_spread = 0.75F;  // Of the size of anything but a person: how far its contact shadow reaches.
constexpr float neck_length = 0.15F;     // From the eyes down to the chin, for a head of the usual size.
constexpr double heads_in_a_body = 6, largest_head = 0.8;  // The second is a share of the height.
constexpr float trotting_speed = 3;  // m/s at which the legs of an animal as tall as a person swing fully.
constexpr float streak_glow = 2.5F;
constexpr double trots_a_second = 2.2;
constexpr float same_face = 0.99999F;  // The cosine between two normals.

constexpr vec3 skin = hex_colour(0xE2AE8A), hair = hex_colour(0x4A3226), lips = hex_colour(0xA8584C);
constexpr vec3 white = hex_colour(0xF4F1EA), pupil = hex_colour(0x1C1A20), denim = hex_colour(0x3A4358);
constexpr float never = std::numeric_limits<float>::infinity();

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
      axes_(axes_of(drawn.body)),
      footprint_(contact_radius),
      scale_(static_cast<float>(drawn.body.height) / model_height) {
  if (drawn.streak) {
    const auto radius = static_cast<float>(drawn.body.radius);
    add_limb({{vec3(0), *drawn.streak * axes_ / scale_, radius / scale_, drawn.colour * streak_glow}});
    footprint_ = vec3(radius);
  } else if (drawn.body.kind == BodyKind::person) {
    add_person(drawn);
  } else {
    add_figure(drawn);
    footprint_ = vec3(size_of(drawn.body)) * (contact_spread / scale_);
  }
  bounds_ = enclosing<Sphere>(limbs_);
  outline_ = {feet_ + axes_ * bounds_.centre * scale_, bounds_.radius * scale_};
}

void StandIn::add_figure(const DrawnActor& drawn) {
  const Body& body = drawn.body;
  if (body.kind == BodyKind::ball) {
    const vec3 centre(0, model_height / 2, 0);
    return add_limb({{centre, centre, model_height / 2, drawn.colour}});
  }
  const double effort = std::min(length(level_part(drawn.velocity)) / (trotting_speed * scale_), 1.0F);
  const Figure figure = figure_of(body, drawn.colour, effort * std::sin(2 * pi * trots_a_second * drawn.time));
  for (const Part& part : figure.trunk) add_solid(part, dvec3(0), 0);
  for (const Part& part : figure.head) add_solid(part, figure.neck, head_turn_of(body));
}

void StandIn::add_solid(const Part& part, const dvec3& place, double turn) {
  const vec3 facing = direction_at(static_cast<float>(turn));
  std::vector<vec3> corners;
  vec3 low(never), high(-never);
  for (const Vec3& vertex : part.vertices) {
    const vec3& corner = corners.emplace_back((turned(vec3(to_glm(vertex)), facing) + vec3(place)) / scale_);
    low = glm::min(low, corner), high = glm::max(high, corner);
  }
  Solid convex{{}, {part.colour[0], part.colour[1], part.colour[2]}};
  for (std::size_t first = 0; first < part.indices.size(); first += 3) {
    const auto corner = [&](std::size_t index) { return corners[part.indices[first + index]]; };
    const vec3 normal = unit_or(cross(corner(1) - corner(0), corner(2) - corner(0)), up);
    if (std::ranges::any_of(convex.faces, [&](const auto& face) { return dot(face.first, normal) > same_face; }))
      continue;
    float reach = -never;
    for (const vec3& each : corners) reach = std::max(reach, dot(each, normal));
    convex.faces.emplace_back(normal, reach);
  }
  limbs_.push_back({{}, {(low + high) / 2.0F, distance(low, high) / 2}, std::move(convex)});
}

// The ray is inside the solid from the last face that it enters by until the first that it leaves by.
std::optional<StandIn::Touch> StandIn::Solid::raycast(const vec3& from, const vec3& direction, float length) const {
  Touch entered{0, up, colour};
  for (const auto& [normal, reach] : faces) {
    const float closing = -dot(normal, direction), gap = dot(normal, from) - reach;
    if (closing > 0 && gap > entered.distance * closing) entered = {gap / closing, normal, colour};
    if (closing < 0) length = std::min(length, gap / closing);
    if (entered.distance >= length || (closing == 0 && gap > 0)) return std::nullopt;
  }
  return entered.distance > 0 ? std::optional(entered) : std::nullopt;
}

void StandIn::add_person(const DrawnActor& drawn) {
  const Body& body = drawn.body;
  const vec3 head = vec3(head_of(body) - to_glm(body.feet)) * axes_ / scale_;
  const auto head_size = static_cast<float>(std::min(head_size_of(body) / body.height, largest_head) * heads_in_a_body);
  add_head(head, head_size, static_cast<float>(head_turn_of(body)));
  // The trunk is posed under a head of the usual size, and then shrunk to fit under the real one.
  const float chin_drop = neck_length * head_size,
              usual_chin = static_cast<float>(eye_level) * model_height - neck_length;
  const float usual_eyes = model_height * static_cast<float>(1 - above_the_eyes * head_size / heads_in_a_body);
  const float shrink = (usual_eyes - chin_drop) / usual_chin;
  const vec3 eyes = (head - up * chin_drop) / shrink + up * neck_length;
  const vec3 travel = limit_length(level_part(drawn.velocity * axes_) / running_speed, 1);
  const float effort = length(travel);
  const auto phase = static_cast<float>(wrap_angle(2 * pi * strides_a_second * drawn.time));

  // The trunk hangs from the head, so that an actor whose head is low or forward crouches or leans.
  const vec3 collar = eyes - vec3(0, 0.19F, 0.015F);
  const vec3 hips(eyes.x / 3, std::max(eyes.y - 0.72F - running_crouch * effort, 0.15F), eyes.z / 3 - 0.08F * travel.z);
  add_trunk(hips, collar, drawn.colour);
  for (const float side : {-1.0F, 1.0F}) {
    const float swing = side * std::sin(phase);
    const float lift = std::max(side * std::cos(phase + 0.6F), 0.0F) * highest_step * effort;
    const vec3 ankle = vec3(side * 0.1F, ankle_height + lift, -0.1F * travel.z) + travel * (swing * longest_step);
    add_leg(hips + vec3(side * 0.085F, 0, 0), ankle);
    add_arm(collar + vec3(side * 0.178F, -0.068F, 0), side, -0.7F * swing * travel.z - 0.2F * effort,
            0.2F + 1.2F * effort, drawn.colour);
  }
  for (Limb& limb : std::span(limbs_).subspan(1)) {
    limb.bounds.scale(shrink);
    for (Piece& piece : limb.pieces) piece.scale(shrink);
  }
}

void StandIn::add_limb(std::vector<Piece> pieces) {
  for (Piece& piece : pieces) {
    const float widest = std::max({piece.stretch.x, piece.stretch.y, piece.stretch.z});
    piece.bounds = {(piece.start + piece.end) / 2.0F, distance(piece.start, piece.end) / 2 + piece.radius * widest};
  }
  const auto bounds = enclosing<Sphere>(pieces);
  limbs_.push_back({std::move(pieces), bounds});
}

void StandIn::add_head(const vec3& eyes, float size, float turn) {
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
  const vec3 facing = direction_at(turn);
  for (Piece& piece : head) {
    piece.scale(size);
    piece.start = eyes + turned(piece.start, facing);
    piece.end = eyes + turned(piece.end, facing);
    // A piece is stretched along the body's axes, so its width and depth trade places as the head turns.
    const vec3 stretch = piece.stretch;
    piece.stretch = glm::mix(stretch, vec3(stretch.z, stretch.y, stretch.x), squared(facing.x));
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
  const vec3 along = direction * axes_;
  vec3 start = (from - feet_) * axes_ / scale_;

  // Starting near the stand-in keeps the quadratics precise under a long lens.
  const float skipped = std::max(dot(bounds_.centre - start, along) - bounds_.radius, 0.0F);
  start += along * skipped;

  float nearest = length / scale_ - skipped;
  const Piece* touched = nullptr;
  std::optional<Touch> on_solid;  // A stand-in has solids or pieces, and never both.
  for (const Limb& limb : limbs_) {
    if (!limb.bounds.meets(start, along)) continue;
    if (const auto touch = limb.solid ? limb.solid->raycast(start, along, nearest) : std::nullopt) {
      nearest = touch->distance;
      on_solid = Touch{(nearest + skipped) * scale_, axes_ * touch->normal, touch->colour};
    }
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
  if (touched == nullptr) return on_solid;

  const vec3 point = (start + along * nearest - touched->start) / touched->stretch;
  const vec3 outward = point - nearest_on_segment(point, vec3(0), (touched->end - touched->start) / touched->stretch);
  return Touch{(nearest + skipped) * scale_, axes_ * unit_or(outward / touched->stretch, up), touched->colour};
}

bool StandIn::is_near(const vec3& direction, float spread) const {
  if (!Sphere{outline_.centre, outline_.radius + spread * length(outline_.centre)}.meets(vec3(0), direction))
    return false;
  const vec3 along = direction * axes_;
  const vec3 start = -feet_ * axes_ / scale_;
  const float margin = spread * distance(start, bounds_.centre);
  const auto passes = [&](const Sphere& sphere) {
    return Sphere{sphere.centre, sphere.radius + margin}.meets(start, along);
  };
  return std::ranges::any_of(limbs_, passes, &Limb::bounds);
}

float StandIn::contact_shadow(const vec3& point) const {
  const vec3 offset = (point - feet_) * axes_ / (scale_ * footprint_);
  return contact_darkness * squared(std::max(1 - dot(offset, offset), 0.0F));
}

}  // namespace auteur
