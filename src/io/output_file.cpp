#include "io/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <utility>

#include "manystar/error.hpp"

namespace manystar {
namespace {

namespace fs = std::filesystem;

bool is_same_file(const struct stat& file, int descriptor) {
  struct stat other = {};
  return fstat(descriptor, &other) == 0 && other.st_dev == file.st_dev &&
         other.st_ino == file.st_ino;
}

fs::path hidden_name_beside(const fs::path& file) {
  return file.parent_path() / fmt::format(".manystar-{:08x}.partial", std::random_device()());
}

}  // namespace

void fail_to_write(std::string_view name, int code) {
  const std::string message =
      fmt::format("cannot write {}: {}", name, std::generic_category().message(code));
  if (code == ENOSPC || code == EDQUOT || code == EFBIG || code == EIO)
    throw ResourceError(message);
  throw InputError(message);
}

OutputFile::OutputFile(const fs::path& path) : name_(path.string()) {
  struct stat existing = {};
  const bool exists = stat(path.c_str(), &existing) == 0;
  if (path.empty() || path == "-" || (exists && is_same_file(existing, STDOUT_FILENO))) {
    name_ = "standard output";
    descriptor_ = dup(STDOUT_FILENO);
  } else if (exists && is_same_file(existing, STDERR_FILENO)) {
    descriptor_ = dup(STDERR_FILENO);
  } else if (exists && !S_ISREG(existing.st_mode)) {
    descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
  } else if (!exists || access(path.c_str(), W_OK) == 0) {
    open_partial(path);
    if (exists && descriptor_ >= 0) fchmod(descriptor_, existing.st_mode & 0777);
  }
  if (descriptor_ < 0) fail_to_write(name_, errno);
}

void OutputFile::open_partial(const fs::path& path) {
  // Through a symbolic link, the file is replaced and the link is kept.
  std::error_code error;
  target_ = fs::weakly_canonical(fs::absolute(path), error);
  if (error) fail_to_write(name_, error.value());
  // A file without a name vanishes however the process ends, but network file systems have none.
  descriptor_ = open(target_.parent_path().c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
  if (descriptor_ >= 0) return;
  partial_ = hidden_name_beside(target_);
  descriptor_ = open(partial_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

bool OutputFile::name_partial() {
  if (!partial_.empty()) return true;
  partial_ = hidden_name_beside(target_);
  return linkat(AT_FDCWD, fmt::format("/proc/self/fd/{}", descriptor_).c_str(), AT_FDCWD,
                partial_.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!partial_.empty()) unlink(partial_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail_to_write(name_, errno);
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

void OutputFile::commit() {
  if (target_.empty()) return;
  if (fsync(descriptor_) != 0 || !name_partial() || close(std::exchange(descriptor_, -1)) != 0 ||
      rename(partial_.c_str(), target_.c_str()) != 0) {
    fail_to_write(name_, errno);
  }
  partial_.clear();
}

}  // namespace manystar
