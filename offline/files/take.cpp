#include "files/take.hpp"

#include <fmt/format.h>

#include "files/error.hpp"

namespace auteur {

const Conventions& conventions_of(const Take& take) {
  static const Conventions usual;
  const auto* given = std::any_cast<Conventions>(&take.user_data);
  return given != nullptr ? *given : usual;
}

std::size_t add_actor(Take& take, const std::string& name, const std::vector<Sample>& samples, std::string team) {
  if (take.find(name)) throw InputError("the take has two actors named " + name + "; rename one");
  if (const Status status = take.add(name, samples, std::move(team)); !status)
    throw InputError(name + ": " + status.message);
  return take.actors().size() - 1;
}

double play_to(TakePlayer& player, double time) {
  const Status status = player.play_to(time);
  if (status) return player.stage().last_step();
  const std::optional<std::size_t> actor = player.refused_actor();
  if (!actor) throw InputError(status.message);
  throw InputError(fmt::format("{} at {:.3f} s: {}", player.take().actors()[*actor], time, status.message));
}

}  // namespace auteur
