// What the player should notice, and when.
#pragma once
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include "auteur/hints.hpp"
#include "files/conventions.hpp"

namespace auteur {

struct TimedHint {
  std::string name;
  Hint hint;
  double start = 0, end = std::numeric_limits<double>::infinity();  ///< s.
};

/// Throws InputError.
std::vector<TimedHint> read_hints(Table& table);

/// A hints director that is given each hint at its start, and loses it at its end.
class HintPlayer final : public Director {
 public:
  HintPlayer(std::vector<TimedHint> hints, std::unique_ptr<Director> base, const Style& style);

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;

 private:
  std::vector<TimedHint> hints_;
  std::vector<HintId> ids_;
  std::unique_ptr<Director> base_;
  HintsDirector director_;
};

}  // namespace auteur
