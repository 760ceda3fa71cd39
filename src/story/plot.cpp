#include "story/plot.hpp"

namespace auteur {
namespace {

constexpr double slot_length = 4;    // s
constexpr double longest_pause = 2;  // s within one beat.
constexpr double near_by = 5;        // Body heights.

constexpr double forgotten = 30;                             // s without a part, after which an actor is new again.
constexpr double before_entrance = 0.5, after_entrance = 2;  // s

}  // namespace

Genre genre_of(const std::vector<Event>& events, double end, const Manners& manners) {
  double talk = 0;
  for (const Event& event : events) {
    Beat beat;
    characterise(beat, event.action, event.manner, manners);
    const double worth = event.importance * std::max(std::min(event.end, end) - event.start, 0.0);
    talk += beat.scenery == Scenery::dialogue ? worth : beat.scenery == Scenery::action ? -worth : 0;
  }
  return talk > 0 ? Genre::dialogue : Genre::action;
}

Plot::Plot(const Take& take, std::vector<Event> events, const std::vector<std::string>& beats,
           Significance significance)
    : take_(&take),
      significance_(significance),
      events_(std::move(events)),
      events_by_slot_(slot_of(take.duration()) + 1),
      beats_by_slot_(events_by_slot_.size()) {
  gather_beats(beats);
  const auto file = [&](const auto& spans, auto& slots) {
    for (std::size_t i = 0; i < spans.size(); ++i) {
      for (std::size_t slot = slot_of(spans[i].start); slot <= slot_of(spans[i].end); ++slot) slots[slot].push_back(i);
    }
  };
  file(events_, events_by_slot_);
  file(beats_, beats_by_slot_);
}

std::size_t Plot::slot_of(double time) const {
  return static_cast<std::size_t>((std::clamp(time, take_->start(), take_->duration()) - take_->start()) / slot_length);
}

void Plot::add_roles(const Event& event, double relevance, Importances& importances) const {
  importances[event.subject.index] += relevance;
  for (const ActorId& target : event.targets) {
    importances[target.index] +=
        relevance * (&target == event.targets.data() ? significance_.target : significance_.bystander);
  }
}

void Plot::gather_beats(const std::vector<std::string>& names) {
  std::map<std::string_view, std::size_t> named;
  std::map<std::size_t, std::pair<std::size_t, double>> latest;  // Each actor's beat, and when its part in it ended.
  for (std::size_t i = 0; i < events_.size(); ++i) {
    const Event& event = events_[i];
    Importances roles;
    add_roles(event, 1, roles);
    std::size_t beat = beats_.size();
    if (i < names.size() && !names[i].empty()) {
      beat = named.try_emplace(names[i], beat).first->second;
    } else {
      for (const auto& [actor, significance] : roles) {
        const auto last = latest.find(actor);
        if (last != latest.end() && event.start <= last->second.second + longest_pause) beat = last->second.first;
      }
    }
    is_entrance_.push_back(std::ranges::any_of(roles, [&](const auto& role) {
      const auto last = latest.find(role.first);
      return last == latest.end() || event.start > last->second.second + forgotten;
    }));
    if (beat == beats_.size()) beats_.push_back({event.start, event.end});
    beats_[beat].end = std::max(beats_[beat].end, event.end);
    for (const auto& [actor, significance] : roles) {
      beats_[beat].importances[actor] += significance;
      latest[actor] = {beat, std::max(event.end, latest[actor].second)};
    }
  }
}

std::vector<const Event*> Plot::during(double from, double to) const {
  std::vector<const Event*> found;
  for (std::size_t slot = slot_of(from); slot <= slot_of(to); ++slot) {
    for (const std::size_t index : events_by_slot_[slot]) {
      const Event& event = events_[index];
      const bool is_new = slot == slot_of(from) || slot == slot_of(event.start);
      if (is_new && event.start <= to && event.end >= from) found.push_back(&event);
    }
  }
  return found;
}

std::set<std::size_t> Plot::company(double time) const {
  std::set<std::size_t> actors;
  for (const Event* entrance : during(time - after_entrance, time + before_entrance)) {
    if (!is_entrance_[entrance - events_.data()] || time > entrance->start + after_entrance) continue;
    for (const Event* event : during(entrance->start - longest_pause, entrance->start)) {
      const auto enters = [&](const ActorId& actor) { return involves(*entrance, actor.index); };
      if (!enters(event->subject) && std::ranges::none_of(event->targets, enters)) continue;
      actors.insert(event->subject.index);
      for (const ActorId& target : event->targets) actors.insert(target.index);
    }
  }
  return actors;
}

bool Plot::is_near(std::size_t other, std::size_t actor, double time) const {
  const auto here = take_->at(actor, time);
  const auto there = take_->at(other, time);
  return here && there && distance(to_glm(here->body.feet), to_glm(there->body.feet)) < near_by * here->body.height;
}

Importances Plot::importances(ImportanceOf level, double time, std::optional<std::size_t> around) const {
  Importances found;
  if (level == ImportanceOf::action) {
    for (const Event* event : during(time, time)) {
      if (!around || involves(*event, *around) || is_near(event->subject.index, *around, time))
        add_roles(*event, event->importance, found);
    }
    return found;
  }
  for (const std::size_t index : beats_by_slot_[slot_of(time)]) {
    const Passage& beat = beats_[index];
    if (time < beat.start || time > beat.end) continue;
    const auto [lead, most] = *std::ranges::max_element(beat.importances, {}, &Importances::value_type::second);
    if (around && !beat.importances.contains(*around) && !is_near(lead, *around, time)) continue;
    for (const auto& [actor, importance] : beat.importances) found[actor] = std::max(found[actor], importance / most);
  }
  return found;
}

}  // namespace auteur
