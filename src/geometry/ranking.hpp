#pragma once
#include "geometry/few.hpp"

namespace auteur {

/// Adds a value to a list that is in rising order of `key`. A list that is full drops its last.
template <class T, int Capacity, class Key>
void insert_ranked(Few<T, Capacity>& list, const T& value, Key key) {
  if (list.full() && key(list[Capacity - 1]) <= key(value)) return;
  list.push(value);
  int place = list.size() - 1;
  for (; place > 0 && key(list[place - 1]) > key(value); --place) list[place] = list[place - 1];
  list[place] = value;
}

}  // namespace auteur
