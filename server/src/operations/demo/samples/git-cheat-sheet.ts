export const GIT_CHEAT_SHEET = `GIT WITHOUT FEAR (a sample file)

Look around
  git status                  What has changed?
  git diff                    How, exactly?
  git log --oneline --graph   What happened before?

Save your work
  git add -p                  Choose the changes that belong together
  git commit -m "Say why"     Record them

Work with others
  git switch -c my-idea       Start a branch
  git pull --rebase           Take in their work
  git push -u origin my-idea  Share yours

Undo a mistake
  git restore --staged FILE   Take a file out of the next commit
  git revert COMMIT           Cancel a commit that is already shared
  git reflog                  Find a commit that you thought was lost
`;
