#include "lab/solvers/attachment.hpp"

namespace auteur {

Attachments attachments_for(const Problem& problem) {
  Attachments all;
  all.push({});
  for (const Problem::Term& term : problem.terms()) {
    const Attachment attachment{term.mark, std::holds_alternative<Vantage>(term.goal->want)};
    if (std::ranges::count(all, attachment) == 0) all.push(attachment);
  }
  return all;
}

void Drift::observe(const Problem& problem) {
  before_ = now_;
  for (int i = 0; i <= Problem::group; ++i) now_[i] = {problem.mark(i).box.centre(), problem.mark(i).facing};
}

vec3 Drift::carried(const vec3& place, const Attachment& attachment) const {
  if (attachment.mark < 0) return place;
  const Stance& from = before_[attachment.mark];
  const Stance& to = now_[attachment.mark];
  const vec3 arm = place - from.centre;
  return to.centre + (attachment.turns ? turned(arm, direction_at(yaw_of(to.facing) - yaw_of(from.facing))) : arm);
}

}  // namespace auteur
