#include "jobs/reasons.hpp"

#include "stage/roster.hpp"

namespace auteur {
namespace {

constexpr std::array prompts{"none", "opening", "event", "prospect", "variety", "lost", "exit", "edit", "pin"};
constexpr std::array fates{"outranked", "blocked", "crosses_line", "jump_cut"};

}  // namespace

std::string words_for(const Event& event, const Stage& stage) {
  std::string words = std::string(stage.name(event.subject)) + " " + event.action;
  for (const ActorId target : event.targets) words.append(" ").append(stage.name(target));
  return words;
}

Explanation explain(const Reason& why, const Stage& stage, std::size_t frame) {
  Explanation explanation{.frame = frame,
                          .prompt = prompts.at(static_cast<std::size_t>(why.prompt)),
                          .subject = std::string(stage.name(why.subject)),
                          .shot = why.shot.c_str(),
                          .motivation = why.motivation};
  if (const Event* event = Roster::of(stage).story.find(why.event)) {
    explanation.event = words_for(*event, stage);
  }
  for (const Reason::RunnerUp& other : why.runners_up) {
    if (other.shot.text().empty()) continue;
    explanation.runners_up.push_back(
        {other.shot.c_str(), other.motivation, fates.at(static_cast<std::size_t>(other.fate))});
  }
  return explanation;
}

const Explanation* explanation_at(const std::vector<Explanation>& explanations, std::size_t frame) {
  const auto after = std::ranges::upper_bound(explanations, frame, {}, &Explanation::frame);
  return after == explanations.begin() ? nullptr : &after[-1];
}

std::string runners_up_of(const Explanation& explanation) {
  std::string text;
  for (const Explanation::RunnerUp& other : explanation.runners_up) {
    text += (text.empty() ? "not " : ", ") + other.shot;
    if (other.fate != fates[0]) text += " (" + other.fate + ")";
  }
  return text;
}

}  // namespace auteur
