// What is drawn over a video: a caption, subtitles, a counter, and the marks of slow motion and of a jump in time.
#pragma once
#include "files/film_time.hpp"
#include "preview/image.hpp"

namespace auteur {

/// Centred at the foot of the picture. Empty text draws nothing.
void draw_caption(Image& image, std::string_view text);

/// The same, but nothing is left out: the text takes as many rows as it needs.
void draw_subtitles(Image& image, std::string_view text);

/// At the top right. Empty text draws nothing.
void draw_counter(Image& image, std::string_view text);

/// Darkens the first moments after a jump in time, and draws the frame's time tag at the top left.
void draw_time_marks(Image& image, std::span<const FrameTime> times, std::size_t frame);

}  // namespace auteur
