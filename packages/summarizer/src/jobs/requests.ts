// Model-written examples of what people ask for. A request is taken for the kind whose examples it is most like.

const lines = (text: string) => text.trim().split(/\s*[|\n]\s*/);

export const REQUESTS = {
  duties: lines(`What do I have to do, and by when? | What are my obligations? | What are we required to do under this?
    List all duties and deadlines | What am I agreeing to if I sign this? | What is each party responsible for?
    What do we need to do to comply? | What are the rules that I must follow? | What am I on the hook for?
    What must the other party do? | requirements checklist | What am I not allowed to do?
    What does this require of us? | everything that they have to deliver, with due dates | What are all the deadlines?`),
  minutes: lines(`What was decided, and who does what? | What are the action items? | Write the minutes of the meeting
    What did they agree on? | What are the next steps, and who owns them? | decisions and to-dos from the call
    What came out of the meeting? | Who is supposed to do what? | What tasks were assigned? | takeaways and next steps | What did we decide?
    What did they settle on in the end?`),
  latest:
    lines(`Where do things stand now? | What is the latest? | What is the current status? | Catch me up on this thread
    What is the final date? | What is the plan now? | Is it still on? | Where did we end up? | most recent update`),
  outline: lines(`What is the plot of the story? | What happens, and how does it end? | Give me an outline
    What did the paper find, by what method, and with what limitations? | Summarize it section by section
    Walk me through the whole document | Retell the story from beginning to end | Summarize each chapter
    What are the study's findings and methods? | How is it structured?`),
  themes:
    lines(`What are the common themes? | What are the main themes? | Summarize these reviews | What do people keep saying? | What do reviewers think overall?
    What are the pros and cons? | What comes up most often in the feedback? | Group the comments by topic, with counts
    What do customers like and dislike? | What do users say about it, good and bad?`),
  complaints: lines(`What are the main complaints? | What do people dislike? | What problems are reported most often?
    Why are customers unhappy? | most common issues and gripes | What are the negative reviews about?
    What annoys them most? | What do they keep complaining about? | What goes wrong? | biggest gripes and frustrations
    What do guests moan about? | top issues that users report | What should be improved?`),
  praise: lines(`What do people like about it? | What gets the most praise? | What do customers love most?
    What are the positive reviews about? | What do they like best? | What do they keep saying that they enjoy?
    What do buyers like most? | What do users praise? | What are customers happy with? | What went well?`),
  disputes: lines(`Where do the reports disagree? | Do the sources contradict each other? | Find any inconsistencies
    Do the numbers match across the documents? | conflicting accounts | How do their stories differ? | Any discrepancies?
    Which facts are disputed? | Where do they tell it differently? | Where do the two of them differ? | Where do the experts differ? | Where do the inspectors' reports differ?`),
  changes: lines(`What changed? | What is different in the new version? | Compare the two versions | Show me the diff
    What was added or removed? | What did they update since the last draft? | redline old against new | What is new in this revision?
    How does the new one differ from the old one? | Which terms were added or deleted?`),
  unserved:
    lines(`Add up all the amounts | Calculate the average | What is the sum of these figures? | What do you think of it?
    Should I sign this? | Is this a good deal? | What would you recommend? | Will it succeed in the future? Predict it
    Write a poem about it | Draft a reply email for me | Translate it into French | Which one is better, in your opinion?
    What would you do in my position? | Work out how much that comes to over five years | What is ten percent of it?
    Who is the best, in your view? | Convert it and multiply by twelve | Rewrite it to sound funnier
    Write a message to them asking for it | Draft a reply saying yes | Turn this into a tweet | Make me a quiz on this
    Will the price go up next year?`),
  answer:
    lines(`Who decided that? | What is the total price? | How do I make a complaint? | Can they change it? | When is it due?
    How do I cancel? | How much does it cost? | Who is responsible for it? | Do I have to pay? | What does it say about this?
    When is the next meeting? | Who was at the meeting? | Why did it happen? | Who is the main character? | How many were there?
    What method was used for this? | How do I change my details? | What is the deadline for it? | Where is it? | What is the date?
    How are disputes resolved? | What happens if I am late? | What did he say about it? | What does this mean? | Is it allowed?
    What did she think of it? | What was discussed about it? | Which version is needed? | What is the difference between them?
    Who wrote it? | Who signed it? | Who agreed to that? | What are the main points? | Summarize this`),
};

export type Kind = keyof typeof REQUESTS;
