#include "search/recent_answers.hpp"

#include "search/appraisal.hpp"

namespace auteur {
namespace {

constexpr int ticks_remembered = 6;
// An obstacle is trusted over less distance than free space is, or it would hide the ways round it.
constexpr float blocked_strictness = 16;
constexpr float rounding = 1e-12F;  // m², so that no distance is exactly 0.

}  // namespace

void RecentAnswers::begin_tick(const dvec3& origin) {
  const vec3 shift(origin_ - origin);
  origin_ = origin;
  ++tick_;
  for (Ring& ring : rings_) {
    for (int axis = 0; axis < 3; ++axis) {
      for (int i = 0; i < capacity; ++i) ring.from[axis][i] += shift[axis], ring.to[axis][i] += shift[axis];
    }
    for (int i = 0; i < capacity; ++i)
      ring.strictness[i] =
          tick_ - ring.tick[i] > ticks_remembered ? std::numeric_limits<float>::infinity() : ring.strictness[i];
  }
}

bool RecentAnswers::ask(Probe& probe, Question question, const vec3& from, const vec3& to) {
  if (question == Question::room) return probe.overlaps(from, clearance);
  return probe.blocked(from, to, question == Question::sight ? blocks_view : blocks_camera);
}

bool RecentAnswers::is_blocked(Probe& probe, Question question, const vec3& from, const vec3& to, float slack) {
  Ring& ring = rings_[static_cast<int>(question)];
  const float reach = squared(slack) + rounding;
  const vec3 start = from, end = to;
  int any_near = 0, near_blocked = 0;
  for (int i = 0; i < capacity; ++i) {
    const float off_start =
        squared(ring.from[0][i] - start.x) + squared(ring.from[1][i] - start.y) + squared(ring.from[2][i] - start.z);
    const float off_end =
        squared(ring.to[0][i] - end.x) + squared(ring.to[1][i] - end.y) + squared(ring.to[2][i] - end.z);
    const int is_near = static_cast<int>((off_start + rounding) * ring.strictness[i] <= reach) &
                        static_cast<int>((off_end + rounding) * ring.strictness[i] <= reach);
    any_near |= is_near;
    near_blocked |= is_near & static_cast<int>(ring.strictness[i] > 1);
  }
  if (any_near != 0) return near_blocked != 0;
  if (probe.left() == 0) return true;
  const bool blocked = ask(probe, question, from, to);
  for (int axis = 0; axis < 3; ++axis) ring.from[axis][ring.next] = from[axis], ring.to[axis][ring.next] = to[axis];
  ring.strictness[ring.next] = blocked ? blocked_strictness : 1;
  ring.tick[ring.next] = tick_;
  ring.next = (ring.next + 1) % capacity;
  return blocked;
}

}  // namespace auteur
