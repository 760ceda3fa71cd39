#include "stage/crowd.hpp"

namespace auteur {
namespace {

// The trunk's radius and the head's, as shares of the body's. Arms and legs let much of the view through.
constexpr float trunk_width = 0.8F, head_width = 0.55F;
// As shares of the height: how far the head reaches above the eyes and below them.
constexpr float crown = 1 - static_cast<float>(eye_level), neck = 0.1F;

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

}  // namespace

CrowdMember::CrowdMember(const Body& body, const dvec3& origin)
    : feet(to_glm(body.feet) - origin),
      head(head_of(body) - origin),
      radius(static_cast<float>(body.radius)),
      height(static_cast<float>(body.height)),
      girth(radius + length(level_part(head - feet))) {}

bool CrowdMember::meets(const vec3& from, const vec3& to, int step) const {
  const vec3 start = from - stride * static_cast<float>(step);
  const vec3 chin = head - up * (neck * height);
  return meets_cylinder(start - feet, to - from, trunk_width * radius, chin.y - feet.y) ||
         meets_cylinder(start - chin, to - from, head_width * radius, (neck + crown) * height);
}

vec3 CrowdMember::way_out(const vec3& point, int step, float margin) const {
  const vec3 place = point - stride * static_cast<float>(step);
  const float top = std::max(head.y - feet.y + crown * height, 0.F);
  return way_out_of_cylinder(place - feet, trunk_width * radius, top, margin);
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
