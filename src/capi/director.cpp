// What all directors share, and the two that need nothing but others: the live one and the switcher.
#include "capi/handles.hpp"

using namespace auteur;
using namespace auteur::capi;

auteur_director::~auteur_director() { std::ranges::for_each(held, auteur_director_destroy); }

void auteur_director::hold(auteur_director& other) {
  held.push_back(&other);
  ++other.owners;
}

bool auteur_director::reaches(const auteur_director& other) const {
  return this == &other || std::ranges::any_of(held, [&](const auteur_director* each) { return each->reaches(other); });
}

void auteur_director_destroy(auteur_director* director) {
  if (director != nullptr && --director->owners == 0) delete director;
}

auteur_status auteur_director_set_aspect(auteur_director* director, double aspect) {
  return with([&](Director& any) { return any.set_aspect(aspect); }, director);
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

auteur_status auteur_switcher_create(auteur_director** switcher) { return create_director<Switcher>(switcher); }

auteur_status auteur_switcher_add(auteur_director* switcher, auteur_director* director, int32_t priority,
                                  double blend) {
  const auto add = [&](Switcher& own, auteur_director& other) {
    if (other.reaches(*switcher)) return refuse("a switcher cannot hold itself, or a director that holds it");
    const Status status = own.add(other, priority, blend);
    if (status) switcher->hold(other);
    return to_c(status);
  };
  return as<Switcher>(switcher, add, director);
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

auteur_status auteur_switcher_on_air(const auteur_director* switcher, const auteur_director** director) {
  const auto get = [](const Switcher& own, const auteur_director*& out) {
    out = static_cast<const auteur_director*>(own.on_air());
  };
  return as<Switcher>(switcher, get, director);
}
