// What all directors share, and those that need no subject: a custom or live one, and the switcher.
#include <cmath>
#include <set>

#include "capi/handles.hpp"

using namespace auteur;
using namespace auteur::capi;

namespace {

constexpr auteur_status callback_failed{AUTEUR_FAILED, "a custom director's callback failed"};

Status status_of(const auteur_status& status) { return {static_cast<Status::Code>(status.code), status.message}; }

/// Every camera refuses this shot, and so keeps its view.
const Shot& give_up(auteur_camera& camera, const auteur_status& fault) {
  static const Shot empty{};
  camera.fault = fault;
  return empty;
}

/// Applies a change, and then tells a custom director of it if it listens. The change is undone if the callback fails.
template <class Apply, class Tell>
Status change(auteur_director& director, Apply apply, bool listens, Tell tell) {
  if (director.in_use()) return status_of(busy);
  const ScopedValue entering(director.entered, true), lending(director.lent, listens);
  if (!listens) return apply();
  auto& own = *std::get_if<ShotDirector>(&director.kind);
  const ShotDirector before = own;
  Status status = apply();
  if (status && tell() == 0) status = status_of(callback_failed);
  if (!status) own = before;
  return status;
}

/// For a call that gives one of the directors that a switcher holds.
auteur_status give_member(const auteur_director* switcher, Director* (Switcher::*member)() const,
                          const auteur_director** director) {
  const auto get = [&](const Switcher& own, const auteur_director*& out) {
    out = static_cast<const auteur_director*>((own.*member)());
  };
  return as<Switcher>(switcher, get, director);
}

}  // namespace

const Shot& auteur_director::direct(const Stage& stage, Camera& camera, Step step) {
  // Every camera that reaches a director of the C interface was made by that interface, as was every stage but a
  // replay's own, which reaches no other director.
  auto& asker = static_cast<auteur_camera&>(camera);
  if (entered || (asked_by != nullptr && asked_by != &asker)) return give_up(asker, busy);
  const auto* replay = std::get_if<SteppedReplay>(&kind);
  if (replay != nullptr && &stage != &replay->director.stage())
    return give_up(asker,
                   refuse("a replay director has a stage of its own; film it with the camera's call for replays"));
  if (asked_by == nullptr) {
    asked_by = &asker;
    asked_before = std::exchange(asker.last_asked, this);
  }
  const ScopedValue entering(entered, true);
  if (callbacks.direct != nullptr) {
    const ScopedValue own(lent, true), cameras(asker.lent, true);
    const auto& on = static_cast<const auteur_stage&>(stage);
    if (callbacks.direct(callbacks.user, this, &on, &asker, step.game, step.real) == 0)
      return give_up(asker, callback_failed);
  }
  return *(last_shot = &inner.direct(stage, camera, step));
}

Status auteur_director::set_aspect(double aspect) {
  const auto tell = [&] { return callbacks.set_aspect(callbacks.user, this, aspect); };
  return change(*this, [&] { return inner.set_aspect(aspect); }, callbacks.set_aspect != nullptr, tell);
}

Status auteur_director::set_style(const Style& style) {
  const auto tell = [&] {
    const auteur_style copy{style};
    return callbacks.set_style(callbacks.user, this, &copy);
  };
  return change(*this, [&] { return inner.set_style(style); }, callbacks.set_style != nullptr, tell);
}

void auteur_director::hold(auteur_director& other) {
  held.push_back(&other);
  ++other.owners;
}

bool auteur_director::reaches(const auteur_director& other) const {
  std::set<const auteur_director*> seen{this};
  for (std::vector open{this}; !open.empty();) {
    const auteur_director* next = open.back();
    open.pop_back();
    std::ranges::copy_if(next->held, std::back_inserter(open), [&](auto* each) { return seen.insert(each).second; });
  }
  return seen.contains(&other);
}

bool auteur_director::nests(int levels) const {
  return levels == 0 || std::ranges::any_of(held, [&](const auteur_director* each) { return each->nests(levels - 1); });
}

// It loops, since a recursion along a long chain of directors would overflow the stack.
void auteur_director_destroy(auteur_director* director) {
  if (director == nullptr) return;
  for (std::vector released{director}; !released.empty();) {
    const auteur_director* next = released.back();
    const bool unowned = --released.back()->owners == 0;
    released.pop_back();
    if (!unowned) continue;
    released.insert(released.end(), next->held.begin(), next->held.end());
    delete next;
  }
}

auteur_status auteur_director_set_aspect(auteur_director* director, double aspect) {
  const auto set = [&](auteur_director& any) {
    return any.nests(deepest_nesting) ? too_deep : to_c(any.set_aspect(aspect));
  };
  return with(set, director);
}

auteur_status auteur_director_set_style(auteur_director* director, const auteur_style* style) {
  const auto set = [](auteur_director& any, const Style& given) {
    return any.nests(deepest_nesting) ? too_deep : to_c(any.set_style(given));
  };
  return with(set, director, style);
}

auteur_status auteur_director_direct(auteur_director* director, const auteur_stage* stage, auteur_camera* camera,
                                     double game_dt, double real_dt) {
  const auto direct = [&](auteur_director& by, const auteur_stage& on, auteur_camera& asker) {
    if (!(game_dt >= 0 && real_dt >= 0 && std::isfinite(game_dt + real_dt)))
      return refuse("a time step must be finite, and 0 or more");
    const Users::Reader reader(on.users);
    return while_directing(asker, on, by, [&] {
      by.direct(on, asker, {game_dt, real_dt});
      return Status{};
    });
  };
  return with(direct, director, stage, camera);
}

auteur_status auteur_custom_def_default(auteur_custom_def* def, size_t size) {
  return fill_default(def, size, {.size = sizeof *def});
}

auteur_status auteur_custom_create(const auteur_custom_def* def, const auteur_style* style, auteur_director** custom) {
  const auto make = [&](const auteur_custom_def& callbacks, auteur_director*& made) {
    if (callbacks.direct == nullptr) return refuse("a custom director's `direct` callback is null");
    made = new auteur_director(std::in_place_type<ShotDirector>, style_or_default(style));
    made->callbacks = callbacks;
    return ok;
  };
  return with(make, def, custom);
}

auteur_status auteur_director_set_lens(auteur_director* director, const auteur_lens* lens) {
  const auto set = [&](auto& kind) {
    if constexpr (requires { kind.set_lens(Lens{}); }) return to_c(kind.set_lens(from_c(*lens)));
    return refuse("this kind of director takes no lens; set its aspect, or the lens of a director that it holds");
  };
  return with([&](auteur_director& any, const auteur_lens&) { return std::visit(set, any.kind); }, director, lens);
}

auteur_status auteur_live_create(const auteur_style* style, uint64_t seed, auteur_director** live) {
  return create_director<LiveDirector>(live, style_or_default(style), seed);
}

auteur_status auteur_live_ask_for(auteur_director* live, const auteur_stage* stage, const char* shot,
                                  auteur_actor_id subject, auteur_actor_id target, double seconds, char* error,
                                  size_t capacity) {
  const auto ask = [&](LiveDirector& own, const Stage& on, char) {
    const std::array actors{id_if_any<ActorId>(subject).value_or(ActorId{}),
                            id_if_any<ActorId>(target).value_or(ActorId{})};
    return explained(error, capacity, [&](std::string& cause) {
      return own.ask_for(shot, on, std::span(actors).first(target == 0 ? 1 : 2), seconds, cause);
    });
  };
  return as<LiveDirector>(live, ask, stage, shot);
}

auteur_status auteur_live_asked_shot(const auteur_director* live, auteur_asked_shot* state) {
  const auto get = [](const LiveDirector& own, auteur_asked_shot& out) {
    out = static_cast<std::int32_t>(own.asked_shot());
  };
  return as<LiveDirector>(live, get, state);
}

auteur_status auteur_switcher_create(auteur_director** switcher) { return create_director<Switcher>(switcher); }

auteur_status auteur_switcher_add(auteur_director* switcher, auteur_director* director, int32_t priority,
                                  double blend) {
  const auto add = [&](Switcher& own, const auteur_director& other) {
    if (other.reaches(*switcher)) return refuse("a switcher cannot hold itself, or a director that holds it");
    const Status status = own.add(*director, priority, blend);
    if (status) switcher->hold(*director);
    return to_c(status);
  };
  return as<Switcher>(switcher, add, unchanged(director));
}

auteur_status auteur_switcher_remove(auteur_director* switcher, const auteur_director* director) {
  const auto remove = [&](Switcher& own, const auteur_director& other) {
    const Status status = own.remove(other);
    if (!status) return status;
    const auto found = std::ranges::find(switcher->held, &other);
    auteur_director_destroy(*found);
    switcher->held.erase(found);
    return status;
  };
  return as<Switcher>(switcher, remove, director);
}

auteur_status auteur_switcher_set_priority(auteur_director* switcher, const auteur_director* director,
                                           int32_t priority) {
  return as<Switcher>(
      switcher, [&](Switcher& own, const Director& other) { return own.set_priority(other, priority); }, director);
}

auteur_status auteur_switcher_set_blend(auteur_director* switcher, const auteur_director* director, double blend) {
  return as<Switcher>(
      switcher, [&](Switcher& own, const Director& other) { return own.set_blend(other, blend); }, director);
}

auteur_status auteur_switcher_set_curve(auteur_director* switcher, const auteur_director* director,
                                        auteur_blend_curve curve) {
  const auto set = [&](Switcher& own, const Director& other) {
    return own.set_curve(other, static_cast<BlendCurve>(curve));
  };
  return as<Switcher>(switcher, set, director);
}

auteur_status auteur_switcher_set_pair_blend(auteur_director* switcher, const auteur_director* from,
                                             const auteur_director* to, double blend, auteur_blend_curve curve) {
  const auto set = [&](Switcher& own, const Director& first, const Director& second) {
    return own.set_pair_blend(first, second, blend, static_cast<BlendCurve>(curve));
  };
  return as<Switcher>(switcher, set, from, to);
}

auteur_status auteur_switcher_remove_pair_blend(auteur_director* switcher, const auteur_director* from,
                                                const auteur_director* to) {
  const auto remove = [](Switcher& own, const Director& first, const Director& second) {
    return own.remove_pair_blend(first, second);
  };
  return as<Switcher>(switcher, remove, from, to);
}

auteur_status auteur_switcher_on_air(const auteur_director* switcher, const auteur_director** director) {
  return give_member(switcher, &Switcher::on_air, director);
}

auteur_status auteur_switcher_came_on_air(const auteur_director* switcher, const auteur_director** director) {
  return give_member(switcher, &Switcher::came_on_air, director);
}

auteur_status auteur_switcher_went_off_air(const auteur_director* switcher, const auteur_director** director) {
  return give_member(switcher, &Switcher::went_off_air, director);
}
