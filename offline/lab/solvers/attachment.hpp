// Warm starts: taking a place along with the subjects from one frame to the next.
#pragma once
#include "search/problem.hpp"

namespace auteur {

/// With which mark a place moves, if any, and whether it also swings round as that mark turns.
struct Attachment {
  int mark = -1;
  bool turns = false;
  bool operator==(const Attachment&) const = default;
};

/// Staying put, and each way of moving that keeps the score of one of the problem's goals.
using Attachments = Few<Attachment, Problem::max_terms + 1>;
Attachments attachments_for(const Problem& problem);

/// How the marks moved between the last two frames.
class Drift {
 public:
  void observe(const Problem& problem);
  [[nodiscard]] vec3 carried(const vec3& place, const Attachment& attachment) const;

 private:
  struct Stance {
    vec3 centre{}, facing{};
  };
  std::array<Stance, Problem::group + 1> before_{}, now_{};
};

}  // namespace auteur
