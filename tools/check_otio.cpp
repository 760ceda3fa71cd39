// Prints each clip of a timeline as OpenTimelineIO reads it: its seconds into the film and the video, the video,
// its track's kind, its length, the video's length, and the number of its markers.
#include <opentimelineio/clip.h>
#include <opentimelineio/externalReference.h>
#include <opentimelineio/timeline.h>

#include <cstdio>

namespace otio = opentimelineio::OPENTIMELINEIO_VERSION;

int main(int count, char** arguments) {
  if (count != 2) return 2;
  otio::ErrorStatus error;
  const otio::SerializableObject::Retainer<otio::Timeline> timeline(
      dynamic_cast<otio::Timeline*>(otio::Timeline::from_json_file(arguments[1], &error)));
  if (!timeline) {
    std::puts(error.full_description.c_str());
    return 1;
  }
  for (const auto& clip : timeline->find_clips()) {
    const auto* video = dynamic_cast<const otio::ExternalReference*>(clip->media_reference());
    if (video == nullptr) return 1;
    std::printf("%.6f %.6f %s %s %.6f %.6f %zu\n", clip->range_in_parent().start_time().to_seconds(),
                (clip->trimmed_range().start_time() - clip->available_range().start_time()).to_seconds(),
                video->target_url().c_str(), dynamic_cast<const otio::Track&>(*clip->parent()).kind().c_str(),
                clip->duration().to_seconds(), clip->available_range().duration().to_seconds(), clip->markers().size());
  }
}
