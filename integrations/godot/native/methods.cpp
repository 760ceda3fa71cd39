// The methods that the generator writes from auteur.h, and what they need to hold directors.
#include <cmath>

#include "values.hpp"

namespace auteur::godot {
namespace {

void hold(Instance& holder, const Variant& director) { holder.held.push_back(director); }

void release(Instance& holder, const Variant& director) {
  std::erase_if(holder.held, [&](const Variant& each) { return instance_of(each) == instance_of(director); });
}

Variant find_held(const Instance& holder, const auteur_director* handle) {
  for (const Variant& each : holder.held) {
    if (static_cast<Owner<auteur_director>*>(instance_of(each))->handle.get() == handle) return each;
  }
  return {};
}

}  // namespace
}  // namespace auteur::godot

#include <auteur_godot_methods.hpp>
