#include "stage/crowd.hpp"

namespace auteur {
namespace {

// The trunk's radius and the head's, as shares of the body's. Arms and legs let much of the view through.
constexpr float trunk_width = 0.8F, head_width = 0.55F;
// As shares of the head's size: how far it reaches above the eyes, below them with the neck, and to each side.
constexpr float crown = above_the_eyes, neck = 0.6F, given_head_width = 0.47F;

// Whether the segment from `from` along `along` meets an upright cylinder that stands on the origin.
bool meets_cylinder(const vec3& from, const vec3& along, float radius, float height) {
  const float level = squared(along.x) + squared(along.z) + 1e-12F;
  const float room = squared(radius) * level - squared(from.x * along.z - from.z * along.x);
  if (room <= 0) return false;
  const float nearest = -(from.x * along.x + from.z * along.z);
  const float half_chord = std::sqrt(room);
  const float enters = std::max((nearest - half_chord) / level, 0.F);
  const float leaves = std::min((nearest + half_chord) / level, 1.F);
  const auto [low, high] = std::minmax({from.y + along.y * enters, from.y + along.y * leaves});
  return enters < leaves && low < height && high > 0 && length(level_part(from + along * enters)) <= 1.01F * radius;
}

vec3 way_out_of_cylinder(const vec3& point, float radius, float height, float margin) {
  const float level = squared(point.x) + squared(point.z);
  if (level >= squared(radius + margin) || point.y >= height + margin || point.y <= -margin) return vec3(0);
  const float aside = radius + margin - std::sqrt(level);
  const float over = height + margin - point.y;
  return over < aside ? up * over : unit_or(level_part(point), vec3(0, 0, 1)) * aside;
}

// Whether the segment passes through a box about the origin. One that starts or ends inside it does not, so a car does
// not hide its own driver.
bool meets_box(const vec3& from, const vec3& along, const vec3& half) {
  float enters = -1;
  float leaves = 1;
  for (int axis = 0; axis < 3; ++axis) {
    const float rate = std::copysign(std::max(std::abs(along[axis]), 1e-12F), along[axis]);
    const auto [near, far] = std::minmax({(-half[axis] - from[axis]) / rate, (half[axis] - from[axis]) / rate});
    enters = std::max(enters, near);
    leaves = std::min(leaves, far);
  }
  return enters >= 0 && enters < leaves && leaves < 1;
}

// The way out is never downward, where the ground is.
vec3 way_out_of_box(const vec3& point, const vec3& half) {
  const vec3 depth = half - glm::abs(point);
  if (std::min({depth.x, depth.y, depth.z}) <= 0) return vec3(0);
  const float over = half.y - point.y;
  if (over < std::min(depth.x, depth.z)) return {0, over, 0};
  return depth.x < depth.z ? vec3(std::copysign(depth.x, point.x), 0, 0) : vec3(0, 0, std::copysign(depth.z, point.z));
}

}  // namespace

CrowdMember::CrowdMember(const Body& body, const dvec3& origin)
    : feet(to_glm(body.feet) - origin),
      head(head_of(body) - origin),
      radius(static_cast<float>(body.radius)),
      height(static_cast<float>(body.height)),
      head_radius(body.head_size ? given_head_width * static_cast<float>(*body.head_size) : head_width * radius),
      head_size(static_cast<float>(head_size_of(body))),
      half_length(static_cast<float>(size_of(body).z / 2)),
      girth(std::max(radius, head_radius) + length(level_part(head - feet))) {
  if (!is_boxy(body)) return;
  axes = glm::mat3(axes_of(body));
  girth = std::hypot(radius, half_length) + height * length(level_part((*axes)[1]));
}

bool CrowdMember::meets(const vec3& from, const vec3& to, int step) const {
  const vec3 start = from - stride * static_cast<float>(step);
  if (axes)
    return meets_box((start - feet) * *axes - up * (height / 2), (to - from) * *axes,
                     {radius, height / 2, half_length});
  const vec3 chin = head - up * (neck * head_size);
  return meets_cylinder(start - feet, to - from, trunk_width * radius, chin.y - feet.y) ||
         meets_cylinder(start - chin, to - from, head_radius, (neck + crown) * head_size);
}

vec3 CrowdMember::way_out(const vec3& point, int step, float margin) const {
  const vec3 place = point - stride * static_cast<float>(step);
  if (axes)
    return *axes *
           way_out_of_box((place - feet) * *axes - up * (height / 2), vec3(radius, height / 2, half_length) + margin);
  const float top = std::max(head.y - feet.y + crown * head_size, 0.F);
  return way_out_of_cylinder(place - feet, std::max(trunk_width * radius, head_radius), top, margin);
}

void Crowd::close(int steps) {
  for (int i = 0; i < members_.size(); ++i) {
    CrowdMember member = members_[i];
    const vec3 start = level_part(member.feet);
    const vec3 nearest =
        nearest_on_segment(vec3(0), start, start + level_part(member.stride) * static_cast<float>(steps));
    member.nearest_squared = squared(std::max(length(nearest) - member.girth, 0.F));
    int place = i;
    for (; place > 0 && members_[place - 1].nearest_squared > member.nearest_squared; --place)
      members_[place] = members_[place - 1];
    members_[place] = member;
  }
}

void Crowd::admit(const CrowdMember& member) {
  if (!members_.full()) {
    members_.push(member);
    return;
  }
  const auto remoteness = [](const CrowdMember& each) { return each.subject >= 0 ? -1 : dot(each.feet, each.feet); };
  CrowdMember& farthest = *std::ranges::max_element(members_, {}, remoteness);
  if (remoteness(member) < remoteness(farthest)) farthest = member;
}

}  // namespace auteur
