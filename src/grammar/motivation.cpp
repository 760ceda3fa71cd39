#include "grammar/motivation.hpp"

#include "geometry/ranking.hpp"

namespace auteur {
namespace {

constexpr float shunned = 0.8F, favoured = 1.2F;
constexpr float disturbance = 0.02F;  // So that the first of two equal shots is not always the one taken.
constexpr float least_share = 0.4F;   // Of the best motivation. No shot is better than one that says the wrong thing.
constexpr float last_resort = 1e-3F;

bool can_be_made(const Recipe& recipe, const Occasion& occasion) {
  return occasion.beat.actors.size() >= recipe.min_actors && (recipe.time_scale == 1 || occasion.may_change_time);
}

bool suits(const Recipe& recipe, const Occasion& occasion) {
  const Beat& beat = occasion.beat;
  const bool same_scenery =
      recipe.scenery == beat.scenery || recipe.scenery == Scenery::both || beat.scenery == Scenery::both;
  if (!same_scenery || recipe.kind.value_or(beat.kind) != beat.kind || beat.priority < recipe.min_importance)
    return false;
  if (!occasion.established && is_close(recipe)) return false;
  return occasion.separation <= recipe.max_separation && occasion.speed <= recipe.max_speed;
}

}  // namespace

bool is_close(const Recipe& recipe) {
  if (recipe.placement == Recipe::Placement::sentence) {
    return recipe.sentence.is_pov() || recipe.sentence.mentions[0].size.value_or(ShotSize::fs) < ShotSize::mls;
  }
  return std::ranges::max(recipe.size.values) < static_cast<double>(ShotSize::mls);
}

float motivation_for(const Recipe& recipe, const Occasion& occasion, const ShotLibrary& library) {
  if (!can_be_made(recipe, occasion) || !suits(recipe, occasion)) return 0;
  Neuron::Inputs inputs = occasion.beat.manner;
  inputs[by_coherence] = occasion.coherence;
  const float motivation =
      static_cast<float>(recipe.appeal) * library.neurons.find(recipe.neuron)->second.activation(inputs);
  if (occasion.before == nullptr) return motivation;
  if (std::ranges::count(recipe.shuns, occasion.before->shot_class) > 0) return motivation * shunned;
  return std::ranges::count(recipe.favours, occasion.before->shot_class) > 0 ? motivation * favoured : motivation;
}

Shortlist shortlist(const Occasion& occasion, const ShotLibrary& library, Random& random) {
  Shortlist best;
  const auto enter = [&](const Recipe& recipe, float motivation) {
    if (motivation <= 0) return;
    const Contender contender{&recipe, motivation * (1 + disturbance * random.between(-1, 1))};
    insert_ranked(best, contender, [](const Contender& entry) { return -entry.motivation; });
  };
  for (const Recipe& recipe : library.recipes) enter(recipe, motivation_for(recipe, occasion, library));
  if (!best.empty()) {
    Shortlist worthy;
    for (const Contender& contender : best) {
      if (contender.motivation >= least_share * best[0].motivation) worthy.push(contender);
    }
    return worthy;
  }
  for (const Recipe& recipe : library.recipes) {
    if (can_be_made(recipe, occasion) && recipe.appeal > 0)
      enter(recipe, is_close(recipe) ? last_resort / 2 : last_resort);
  }
  return best;
}

}  // namespace auteur
