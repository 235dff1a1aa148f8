// Reads and writes packs of dice and styles, which docs/packs.md describes.
#pragma once

#include "diecast/dice/pack.hpp"
#include "scene/style.hpp"

#include <filesystem>
#include <map>

namespace diecast::packs {

struct LoadedPack {
    std::string name;           ///< Its file's, without the extension.
    std::filesystem::path file; ///< Empty if it is built in.
    std::shared_ptr<const dice::Pack> notation;
    std::vector<std::shared_ptr<const scene::Style>> styles;
    std::map<std::string, scene::SharedArtwork> pictures; ///< Of faces and logos, by digest.
    std::map<std::string, std::string> picture_files;     ///< By digest: the name that the file gave each.
};

/// No picture is decoded. An error gives the cause, without the file's name. `warnings` gets one for each
/// field that is ignored.
Result<LoadedPack> read_pack(const std::filesystem::path& file, std::vector<std::string>& warnings);

/// Writes `file` in one step, with any new pictures beside it. Fields that the file has and this version does
/// not know are kept. A pack that could not be read back is refused, and so is replacing one that cannot be
/// read.
Status write_pack(const LoadedPack& pack);

struct Packs {
    std::vector<LoadedPack> all;       ///< The built-in ones come first. Of two namesakes, the later counts.
    std::vector<std::string> problems; ///< One for each file or field that was skipped, with the cause.

    /// Ignores letter case. Null if there is none.
    std::shared_ptr<const scene::Style> style(std::string_view name) const;
    /// Null if there is none.
    scene::SharedArtwork picture(std::string_view digest) const;
    /// For `dice::Context::packs`.
    std::vector<std::shared_ptr<const dice::Pack>> notation() const;
};

/// The built-in packs, then those in `folder` and one folder down. It need not exist.
Packs load_packs(const std::filesystem::path& folder = {});

/// Adds a pack, or else a problem that names it and the cause.
void add_pack(Packs& packs, const std::filesystem::path& file);

/// The files that `load_packs` reads, in order.
std::vector<std::filesystem::path> pack_files(const std::filesystem::path& folder);

} // namespace diecast::packs
