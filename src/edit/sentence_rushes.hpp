// Rushes that a Camera films from shot sentences, with the denoised take as its forecast.
#pragma once
#include "edit/call_sheets.hpp"
#include "edit/viewing.hpp"

namespace auteur {

/// A piece of the editor's work. Each call does a little of it, and returns whether all of it is done. A call in which
/// the level runs out changes nothing.
using Task = std::function<bool(const Level&)>;

/// The task of filming a call sheet, and of adding its rush to `rushes`. Steps at which the camera cuts or is in
/// trouble are forbidden.
Task film_calls(const Reel& reel, CallSheet sheet, std::vector<Rush>& rushes);

}  // namespace auteur
