export const DEBUGGING_ARTICLE = `
At every Build Night somebody raises a hand and says, "It does not work." The mentor who comes over rarely knows the answer. What they know is how to turn one large question into several small ones, each of which takes a minute to settle. That is a skill, and you can learn it in an evening.

Here it is, on a bug from a quiz leaderboard. The page should show the three best scores, and for a week it did. Then somebody scored 100 and vanished from the list.

~~~js
function topThree(scores) {
  return scores.sort().reverse().slice(0, 3);
}
~~~

## 1. Say what you expected

"The leaderboard is broken" gives you nowhere to start. Write down what you did, what you expected and what happened instead:

> With the scores 72, 100, 85 and 9, I expected 100, 85, 72. I got 9, 85, 72.

Now there is something to explain. The best score is missing, and the worst one has come first. Quite often you will see the cause before you finish the sentence.

## 2. Make it happen on demand

A bug that you can repeat in one second is nearly fixed. Leave the page, the database and the network behind, and call the function by itself. Then take away everything that the bug does not need:

~~~js
topThree([72, 100, 85, 9]); // [9, 85, 72]
topThree([100, 9]); // [9, 100]
topThree([8, 9]); // [9, 8], which is right
~~~

Two numbers are enough, as long as they have different lengths. That is a clue.

## 3. Cut the problem in half

The function has three steps, and any of them could be at fault. Do not stare at them. Look at the value between two steps, and you will know which side the mistake is on.

| Step | Expected | Actual |
| --- | --- | --- |
| The input | 100, 9 | 100, 9 |
| After \`sort()\` | 9, 100 | **100, 9** |

Halving works at any size. A thousand commits take ten questions, and \`git bisect\` will even ask them for you.

## 4. Read the manual for that one line

We now have a question small enough to look up: how does \`sort\` compare things? Unless you tell it otherwise, it compares them **as text**. "100" comes before "9" for the same reason that "apple" comes before "z". While every score had two digits, both orders happened to agree.

~~~js
function topThree(scores) {
  return scores.toSorted((a, b) => b - a).slice(0, 3);
}
~~~

The manual mentions something else: \`sort\` rearranges the array that it is given. \`toSorted\` makes a copy, which removes a second bug that nobody had met yet.

## 5. Keep the question

You have already written the smallest example that fails. Save it as a test, and this bug can never return unnoticed.

~~~js
test('a three-digit score beats a one-digit score', () => {
  expect(topThree([9, 100])).toEqual([100, 9]);
});
~~~

## When you are still stuck

- Read the error message aloud, all of it.
- Check that the code you are editing is the code that is running.
- Change one thing at a time, and undo it if it did not help.
- Take a walk. It works more often than it should.

And after twenty minutes, ask. Bring your smallest example and what you have ruled out, and you will find that people are glad to help.
`.trim();
