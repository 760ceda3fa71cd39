#include "preview/contact_sheet.hpp"

#include <gmock/gmock.h>
#include <stb_image.h>

#include <cstring>

#include "preview/text.hpp"

namespace auteur {
namespace {

using testing::ElementsAre;

constexpr Pixel white{255, 255, 255};

Image lettered(std::string_view text, int x = 0) {
  Image image({100, line_height});
  draw_text(image, text, x, 0, 1, white);
  return image;
}

TEST(Text, DrawsTheLettersOfAnyScript) {
  // A letter that no font has is drawn as a box with its number, which is as wide whatever the letter.
  const int box = text_width("\uFDD0", 10);
  for (const char* letter : {"ë", "Ж", "λ", "א", "ع", "क", "ก", "映", "あ", "한"}) {
    EXPECT_NE(lettered(letter), lettered("?")) << letter;
    EXPECT_NE(lettered(letter), lettered("")) << letter;
    EXPECT_NE(text_width(letter, 10), box) << letter;
  }
}

TEST(Text, MarksBrokenBytesAndStaysOnOneLine) { EXPECT_EQ(lettered("a\xFF\nb"), lettered("a\uFFFD b")); }

TEST(Text, IsShortenedBetweenLetters) {
  EXPECT_THAT(shortened("映映映映映映映映映映", 2, 100), testing::MatchesRegex("(映){2,4}\\.\\.\\."));
}

TEST(Text, IsClippedAtTheEdges) {
  EXPECT_EQ(lettered("a b", -text_width("a ", 1)), lettered("b"));
  EXPECT_EQ(lettered(std::string(5000, 'W')), lettered(std::string(50, 'W')));
}

TEST(Text, IsShortenedOnlyIfTooWide) {
  EXPECT_EQ(shortened("ann speaks", 2, 200), "ann speaks");
  const std::string cut = shortened("ann speaks to bob at length", 2, 100);
  EXPECT_THAT(cut, testing::AllOf(testing::StartsWith("ann"), testing::EndsWith("...")));
  EXPECT_LE(text_width(cut, 2), 100);
}

TEST(Png, DecodesToTheSamePixels) {
  Image image({7, 5}, {10, 20, 30});
  fill(image, {5, -2, 9, 4}, {200, 0, 90});
  const std::string png = encode_png(image);
  ImageSize size;
  const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()), static_cast<int>(png.size()), &size.width,
                            &size.height, nullptr, 3),
      stbi_image_free);
  ASSERT_EQ(size, image.size);
  EXPECT_EQ(std::memcmp(decoded.get(), image.pixels.data(), image.pixels.size() * sizeof(Pixel)), 0);
}

TEST(ContactSheet, SpacesItsStillsEvenlyAndRepeatsNone) {
  EXPECT_THAT(evenly_spaced(80, 4), ElementsAre(10, 30, 50, 70));
  EXPECT_THAT(evenly_spaced(3, 24), ElementsAre(0, 1, 2));
  EXPECT_THAT(evenly_spaced(0, 24), ElementsAre());
}

TEST(ContactSheet, HoldsEveryStillWholeWithItsTimeAndCaption) {
  constexpr Pixel green{0, 200, 0};
  std::vector<Still> stills(5, {Image({200, 40}, green)});
  const Image plain = lay_out(stills, 2);
  EXPECT_EQ(std::ranges::count(plain.pixels, green), 5 * 200 * 40);
  stills[4].time = 3;
  const Image timed = lay_out(stills, 2);
  EXPECT_NE(timed, plain);
  stills[0].caption = std::string(300, 'W');
  const Image captioned = lay_out(stills, 2);
  EXPECT_NE(captioned, timed);
  EXPECT_EQ(std::ranges::count(captioned.pixels, green), 5 * 200 * 40);
}

TEST(ContactSheet, AsksForTheCaptionOfEachFrameThatItShows) {
  std::vector<std::size_t> asked;
  contact_sheet(Renderer({}), {}, Track(3), {160, 9},
                [&](std::size_t frame) { return std::to_string(asked.emplace_back(frame)); });
  EXPECT_THAT(asked, ElementsAre(0, 1, 2));
}

TEST(ContactSheet, OfOneFrameIsThatPicture) {
  const Renderer renderer({});
  EXPECT_EQ(contact_sheet(renderer, {}, Track(1), {64, 48}), renderer.draw({}, Take(), {64, 48}));
}

}  // namespace
}  // namespace auteur
