#include "search/recent_answers.hpp"

#include "search/appraisal.hpp"

namespace auteur {
namespace {

constexpr int ticks_remembered = 6;
// An obstacle is trusted over less distance than free space is, or it would hide the ways round it.
constexpr float blocked_share = 0.25F;

}  // namespace

void RecentAnswers::begin_tick(const dvec3& origin) {
  const vec3 shift(origin_ - origin);
  origin_ = origin;
  ++tick_;
  for (Ring& ring : rings_) {
    int kept = 0;
    for (; kept < ring.count; ++kept) {
      Answer& answer = ring.answers[(ring.next + capacity - 1 - kept) % capacity];
      if (tick_ - answer.tick > ticks_remembered) break;
      answer.from += shift, answer.to += shift;
    }
    ring.count = kept;
  }
}

bool RecentAnswers::ask(Probe& probe, Question question, const vec3& from, const vec3& to) {
  if (question == Question::room) return probe.overlaps(from, clearance);
  return probe.blocked(from, to, question == Question::sight ? blocks_view : blocks_camera);
}

bool RecentAnswers::is_blocked(Probe& probe, Question question, const vec3& from, const vec3& to, float slack) {
  Ring& ring = rings_[static_cast<int>(question)];
  for (int age = 0, index = ring.next; age < ring.count; ++age) {
    index = (index > 0 ? index : capacity) - 1;
    const Answer& answer = ring.answers[index];
    const vec3 start = answer.from - from;
    if (dot(start, start) > squared(slack)) continue;
    const vec3 end = answer.to - to;
    if (std::max(dot(start, start), dot(end, end)) <= squared(answer.is_blocked ? blocked_share * slack : slack))
      return answer.is_blocked;
  }
  if (probe.left() == 0) return true;
  const bool blocked = ask(probe, question, from, to);
  ring.answers[ring.next] = {from, to, tick_, blocked};
  ring.next = (ring.next + 1) % capacity;
  ring.count = std::min(ring.count + 1, capacity);
  return blocked;
}

}  // namespace auteur
