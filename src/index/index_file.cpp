// The index file, version 1: a header, and then each table at a multiple of 64 bytes, as it lies in
// a little-endian machine's memory.

#include "index/index_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>
#include <cstring>

#include "domain/hashes.hpp"
#include "io/output_file.hpp"
#include "manystar/error.hpp"

namespace manystar::hubs {
namespace {

constexpr std::array<char, 8> magic = {'m', 'a', 'n', 'y', 's', 't', 'a', 'r'};
constexpr std::uint32_t format_version = 1;
constexpr std::size_t alignment = 64;

struct Header {
  std::array<char, 8> magic;
  std::uint32_t version;
  std::int32_t four;
  std::int32_t width;
  std::int32_t height;
  IndexFacts facts;
  /// The number of elements in each table.
  std::array<std::uint64_t, 16> sizes;
  /// Of the header before it, and of every table.
  std::uint64_t checksum;
};
static_assert(sizeof(Header) == 3 * alignment);

std::uint64_t checksum_of(const Header& header, const IndexView& index) {
  std::uint64_t sum = XXH3_64bits(&header, offsetof(Header, checksum));
  IndexView::for_each_table(index, [&](auto table) { sum = hash_on(sum, std::as_bytes(table)); });
  return sum;
}

std::size_t padding_after(std::size_t bytes) { return -bytes % alignment; }

std::span<const std::byte> map_file(const std::filesystem::path& path, OwnedIndex& owner) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) throw InputError("cannot open it: " + std::generic_category().message(errno));
  struct stat status = {};
  const bool may_be_index = fstat(file, &status) == 0 && S_ISREG(status.st_mode) &&
                            status.st_size >= std::ssize(magic) + 4;
  const auto size = static_cast<std::size_t>(status.st_size);
  void* memory =
      may_be_index ? mmap(nullptr, size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, file, 0) : nullptr;
  close(file);
  if (!may_be_index) throw InputError("it is not a manystar index");
  if (memory == MAP_FAILED) throw ResourceError("cannot map " + path.string() + " into memory");
  owner.owners.emplace_back(memory, [size](void* mapped) { munmap(mapped, size); });
  return {static_cast<const std::byte*>(memory), size};
}

}  // namespace

void write_index(const IndexView& index, const std::filesystem::path& path) {
  Header header = {
      magic, format_version, index.grid.four, index.grid.width, index.grid.height, index.facts, {},
      0};
  std::size_t count = 0;
  IndexView::for_each_table(index, [&](auto table) { header.sizes.at(count++) = table.size(); });
  header.checksum = checksum_of(header, index);

  OutputFile file(path);
  file.write({reinterpret_cast<const char*>(&header), sizeof header});
  IndexView::for_each_table(index, [&](auto table) {
    file.write({reinterpret_cast<const char*>(table.data()), table.size_bytes()});
    file.write(std::string(padding_after(table.size_bytes()), '\0'));
  });
  file.commit();
}

std::shared_ptr<OwnedIndex> read_index(const std::filesystem::path& path) {
  auto index = std::make_shared<OwnedIndex>();
  std::span<const std::byte> rest = map_file(path, *index);
  Header header = {};
  std::memcpy(&header, rest.data(), std::min(sizeof header, rest.size()));
  if (header.magic != magic) throw InputError("it is not a manystar index");
  if (header.version != format_version) {
    throw InputError(fmt::format("it has format version {}, and this program reads version {}",
                                 header.version, format_version));
  }
  const auto require_intact = [](bool holds) {
    if (!holds) throw InputError("it is damaged or cut short; build it again");
  };
  const auto take = [&](std::size_t count, std::size_t size) {
    require_intact(count <= rest.size() / size &&
                   count * size + padding_after(count * size) <= rest.size());
    const std::span padding = rest.subspan(count * size, padding_after(count * size));
    require_intact(std::all_of(padding.begin(), padding.end(),
                               [](std::byte byte) { return byte == std::byte{0}; }));
    return std::exchange(rest, rest.subspan(count * size + padding.size())).data();
  };
  take(1, sizeof header);
  index->facts = header.facts;
  index->grid.four = header.four;
  index->grid.width = header.width;
  index->grid.height = header.height;
  std::size_t table = 0;
  IndexView::for_each_table(*index, [&]<class T>(std::span<const T>& elements) {
    const std::size_t count = header.sizes.at(table++);
    elements = {reinterpret_cast<const T*>(take(count, sizeof(T))), count};
  });
  require_intact(rest.empty() && checksum_of(header, *index) == header.checksum);
  return index;
}

}  // namespace manystar::hubs
