#include "story/beat.hpp"

#include "geometry/spelling.hpp"

namespace auteur {

Company company_of(const Event& event, const Roster& roster) {
  Company company;
  company.push(event.subject);
  for (const ActorId target : event.targets) {
    if (on_stage(roster, target) != nullptr && std::ranges::count(company, target) == 0) company.push(target);
  }
  return company;
}

void characterise(Beat& beat, std::string_view action, const Manner& given, const Manners& manners) {
  std::array<char, 64> letters{};
  const std::size_t length = std::min(action.size(), letters.size());
  std::ranges::transform(action.substr(0, length), letters.begin(), lower_letter);
  const auto known = manners.find(std::string_view(letters.data(), length));
  const Manner usual = known == manners.end() ? Manner{} : known->second;

  beat.scenery = given.scenery.value_or(usual.scenery.value_or(Scenery::action));
  beat.kind = given.kind.value_or(usual.kind.value_or(ActionKind::physical));
  int input = 0;
  for (const auto part :
       {&Manner::closeness, &Manner::might, &Manner::involvement, &Manner::agitation, &Manner::excitement}) {
    beat.manner[input++] = static_cast<float>((given.*part).value_or((usual.*part).value_or(0)));
  }
}

float coherence(const Company& first, const Company& second) {
  constexpr float subject_is_target = 0.8F;
  if (first.empty() || second.empty()) return first.size() == second.size() ? 1 : 0;
  if (first[0] == second[0]) return 1;
  const auto is_in = [](const Company& company, ActorId actor) { return std::ranges::count(company, actor) > 0; };
  if (is_in(first, second[0]) || is_in(second, first[0])) return subject_is_target;
  const auto shared =
      static_cast<float>(std::ranges::count_if(first, [&](ActorId actor) { return is_in(second, actor); }));
  return shared / (static_cast<float>(first.size() + second.size()) - shared);
}

}  // namespace auteur
