// Finds where the project is published, so that a fork's release points at the fork.
import { spawnSync } from "node:child_process";

/**
 * The web address of the GitHub repository: the one whose workflow is running, else that of the remote `origin`.
 * @param {string} root
 * @param {NodeJS.ProcessEnv} env
 */
export function repositoryUrl(root, env) {
  if (env.GITHUB_REPOSITORY) return `${env.GITHUB_SERVER_URL || "https://github.com"}/${env.GITHUB_REPOSITORY}`;
  const remote = spawnSync("git", ["config", "remote.origin.url"], { cwd: root, encoding: "utf8" }).stdout ?? "";
  // Only the owner and the name are kept: a remote may carry a token.
  const match = /^(?:[\w+]+:\/\/)?(?:[^@/]+@)?github\.com(?::\d+\/|[:/])([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(
    remote.trim(),
  );
  return match ? `https://github.com/${match[1]}` : undefined;
}
