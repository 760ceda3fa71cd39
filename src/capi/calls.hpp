// What every call of the C interface does with its arguments.
#pragma once
#include <algorithm>
#include <array>
#include <cstring>
#include <string>
#include <string_view>

#include "auteur/auteur.h"
#include "auteur/status.hpp"

namespace auteur::capi {

inline constexpr auteur_status ok{AUTEUR_OK, ""};
inline constexpr auteur_status busy{
    AUTEUR_BUSY,
    "the object is in use, by the call that made this callback or by another thread; wait until that returns"};
inline constexpr auteur_status null_pointer{AUTEUR_BAD_VALUE, "a pointer is null"};

constexpr auteur_status refuse(const char* message) { return {AUTEUR_BAD_VALUE, message}; }
inline auteur_status to_c(const Status& status) { return {static_cast<std::int32_t>(status.code), status.message}; }

template <class T>
concept SizedStruct = requires(T value) { value.size; };

/// The sizes that a struct had before it grew. A program that was built then still gives one of them.
template <class T>
inline constexpr std::array<std::size_t, 0> earlier_sizes{};
template <>
inline constexpr std::array earlier_sizes<auteur_view>{offsetof(auteur_view, one_sided), offsetof(auteur_view, notices),
                                                       offsetof(auteur_view, transition_progress)};
template <>
inline constexpr std::array earlier_sizes<auteur_body>{offsetof(auteur_body, kind)};
template <>
inline constexpr std::array earlier_sizes<auteur_event>{offsetof(auteur_event, point)};
template <>
inline constexpr std::array earlier_sizes<auteur_subject>{offsetof(auteur_subject, has_point)};
template <>
inline constexpr std::array earlier_sizes<auteur_lens>{offsetof(auteur_lens, orthographic)};
template <>
inline constexpr std::array earlier_sizes<auteur_shot_def>{offsetof(auteur_shot_def, curve),
                                                           offsetof(auteur_shot_def, transition)};

template <class T>
constexpr bool is_size_of(std::size_t size) {
  constexpr auto earlier = earlier_sizes<std::remove_const_t<T>>;
  static_assert(std::ranges::all_of(earlier, [](std::size_t end) { return end % alignof(T) == 0; }),
                "A new field lies in the padding of the earlier struct. Put one of 8 bytes first.");
  return size == sizeof(T) || std::ranges::find(earlier, size) != earlier.end();
}

/// Writes as much of `value` as the caller's struct of `size` bytes has room for. That size has been checked.
template <class T>
void fill(T* target, std::size_t size, T value) {
  value.size = static_cast<std::uint32_t>(size);
  if (size == sizeof(T)) {
    *target = value;
  } else {
    std::memcpy(target, &value, std::min(size, sizeof(T)));
  }
}

/// The caller's struct at its present size. The fields that an earlier one lacks are those of `rest`.
template <class T>
T widened(const T& given, T rest) {
  if (given.size == sizeof(T)) return given;
  std::memcpy(&rest, &given, std::min<std::size_t>(given.size, sizeof(T)));
  return rest;
}

/// Whether a pointer may be followed and, unless it is to const, whether what it points to may be changed now.
template <class T>
auteur_status vet(T* pointer) {
  if (pointer == nullptr) return null_pointer;
  if constexpr (SizedStruct<T>) {
    if (!is_size_of<T>(pointer->size))
      return refuse("a struct's size is not one that this release knows; start it with its default function");
  }
  if constexpr (!std::is_const_v<T> && requires { pointer->in_use(); }) {
    if (pointer->in_use()) return busy;
  }
  return ok;
}

/// Runs `call` with what the pointers point to, if all are sound. It may return either kind of status, or nothing.
template <class Call, class... T>
auteur_status with(Call call, T*... pointers) {
  auteur_status vetted = ok;
  const bool refused = (... || ((vetted = vet(pointers)).code != AUTEUR_OK));
  if (refused) return vetted;
  using Result = decltype(call(*pointers...));
  if constexpr (std::is_void_v<Result>) {
    call(*pointers...);
    return ok;
  } else if constexpr (std::is_same_v<Result, Status>) {
    return to_c(call(*pointers...));
  } else {
    return call(*pointers...);
  }
}

template <class T>
auteur_status fill_default(T* target, std::size_t size, const T& value) {
  if (target == nullptr) return null_pointer;
  if (!is_size_of<T>(size)) return refuse("the size is not one that this release knows; pass the sizeof the struct");
  fill(target, size, value);
  return ok;
}

template <class Handle, class... Arguments>
auteur_status create(Handle** handle, Arguments&&... arguments) {
  return with([&](Handle*& made) { made = new Handle{std::forward<Arguments>(arguments)...}; }, handle);
}

/// No more than so many bytes or points can be meant.
inline constexpr std::size_t longest_text = std::size_t{1} << 30U, most_points = 1U << 20U;

/// Runs a `call` that explains a refusal in a string, and passes that on in the caller's buffer.
template <class Call>
auteur_status explained(char* error, std::size_t capacity, Call call) {
  std::string cause;
  auteur_status status = to_c(call(cause));
  if (error == nullptr || capacity == 0) return status;
  std::size_t kept = std::min(cause.size(), capacity - 1);
  while (kept > 0 && kept < cause.size() && (static_cast<unsigned char>(cause[kept]) & 0xC0U) == 0x80U) --kept;
  error[cause.copy(error, kept)] = '\0';
  if (kept > 0) status.message = error;
  return status;
}

/// The same, for a call that reads `text`.
template <class Read>
auteur_status read_text(const char* text, std::size_t length, char* error, std::size_t capacity, Read read) {
  if (text == nullptr && length > 0) return null_pointer;
  if (length > longest_text) return refuse("the text is over 1 GiB long");
  const std::string_view whole = text == nullptr ? std::string_view("") : std::string_view(text, length);
  return explained(error, capacity, [&](std::string& cause) { return read(whole, cause); });
}

/// Whether `value` is a constant of the enum that ends with `last`.
constexpr bool is_choice(std::int32_t value, std::int32_t last) { return value >= 0 && value <= last; }

}  // namespace auteur::capi
