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

constexpr auteur_status refuse(const char* message) { return {AUTEUR_BAD_VALUE, message}; }
inline auteur_status to_c(const Status& status) { return {static_cast<std::int32_t>(status.code), status.message}; }

template <class T>
concept SizedStruct = requires(T value) { value.size; };

/// The size of a struct in release 1.0. Only the view has grown since.
template <class T>
inline constexpr std::size_t first_size = sizeof(T);
template <>
inline constexpr std::size_t first_size<auteur_view> = offsetof(auteur_view, one_sided);

template <class T>
constexpr bool is_size_of(std::size_t size) {
  constexpr std::array sizes{first_size<std::remove_const_t<T>>, sizeof(T)};
  return std::ranges::find(sizes, size) != sizes.end();
}

/// Writes as much of `value` as the caller's struct of `size` bytes has room for. That size has been checked.
template <class T>
void fill(T* target, std::size_t size, T value) {
  value.size = static_cast<std::uint32_t>(size);
  if (size == sizeof(T)) {
    *target = value;
  } else {
    std::memcpy(target, &value, first_size<T>);
  }
}

/// Null for a pointer that may be followed.
template <class T>
const char* fault_of(T* pointer) {
  if (pointer == nullptr) return "a pointer is null";
  if constexpr (SizedStruct<T>) {
    if (!is_size_of<T>(pointer->size))
      return "a struct's size is not one that this release knows; start it with its default function";
  }
  return nullptr;
}

/// Runs `call` with what the pointers point to, if all are sound. It may return either kind of status, or nothing.
template <class Call, class... T>
auteur_status with(Call call, T*... pointers) {
  for (const char* fault : std::initializer_list<const char*>{fault_of(pointers)...}) {
    if (fault != nullptr) return refuse(fault);
  }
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
  if (target == nullptr) return refuse(fault_of(target));
  if (!is_size_of<T>(size)) return refuse("the size is not one that this release knows; pass the sizeof the struct");
  fill(target, size, value);
  return ok;
}

template <class Handle, class... Arguments>
auteur_status create(Handle** handle, Arguments&&... arguments) {
  return with([&](Handle*& made) { made = new Handle{std::forward<Arguments>(arguments)...}; }, handle);
}

/// No more than so many bytes or points can be meant.
inline constexpr std::size_t longest_text = std::size_t{1} << 30U, longest_rail = 1U << 20U;

/// Runs a `read` that explains a refusal in a string, and passes that on in the caller's buffer.
template <class Read>
auteur_status read_text(const char* text, std::size_t length, char* error, std::size_t capacity, Read read) {
  if (text == nullptr && length > 0) return refuse(fault_of(text));
  if (length > longest_text) return refuse("the text is over 1 GiB long");
  std::string cause;
  auteur_status status = to_c(read(text == nullptr ? std::string_view("") : std::string_view(text, length), cause));
  if (error == nullptr || capacity == 0) return status;
  std::size_t kept = std::min(cause.size(), capacity - 1);
  while (kept > 0 && kept < cause.size() && (static_cast<unsigned char>(cause[kept]) & 0xC0U) == 0x80U) --kept;
  error[cause.copy(error, kept)] = '\0';
  if (kept > 0) status.message = error;
  return status;
}

/// Whether `value` is a constant of the enum that ends with `last`.
constexpr bool is_choice(std::int32_t value, std::int32_t last) { return value >= 0 && value <= last; }

}  // namespace auteur::capi
