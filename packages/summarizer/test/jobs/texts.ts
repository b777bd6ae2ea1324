// Model-written documents for the jobs.
export const LEASE = `1. Rent

1.1 The Tenant shall pay £950 by the fifth day of each month.

1.2 If the rent is late, the Tenant must pay interest within ten (10) working days of a demand.

2. Repairs

2.1 The Landlord will repair the boiler within 48 hours of a report.

2.2 The Tenant must not:

(a) keep a dog;

(b) sublet any room.

3. General

3.1 "Premises" shall mean the flat at 4 Mill Lane.

3.2 This lease shall be governed by the law of England.

3.3 The Landlord may inspect the Premises.

3.4 Notices must be sent by post.`;

export const MEETING = `Ana Ruiz: Last week we decided to hold the launch in the town hall on 12 May.
Ben Cole: The hall has a leaking roof, and I think that it will rain.
Ana Ruiz: Then we agreed to hold the launch in the library on 19 May instead.
Ben Cole: I'll book the library by Friday.
Ana Ruiz: Cora, can you order the printed programmes?
Cora Vale: Yes, sure.
Ben Cole: Maybe we should hire a photographer for the evening.
Cora Vale: We have not agreed on the ticket price.
Ana Ruiz: Let's move on to the next item.`;

export const THREAD = `From: Ben Cole <ben@example.org>
Sent: Thursday, March 6, 2025 9:10 AM
To: Ana Ruiz
Subject: RE: Tender

Thanks, I have seen it.

-----Original Message-----
From: Ana Ruiz <ana@example.org>
Sent: Wednesday, March 5, 2025 4:00 PM
To: Ben Cole
Subject: RE: Tender

The tender is now due on 21 March.

-----Original Message-----
From: Ana Ruiz <ana@example.org>
Sent: Monday, March 3, 2025 8:30 AM
To: Ben Cole
Subject: Tender

The tender is due on 14 March. The site visit is on 10 March.`;

export const REVIEWS = [
  'Lovely laptop, no complaints at all.',
  'The battery dies after two hours, which is terrible.',
  'Awful battery life, it barely lasts a morning.',
  'The battery is poor and drains far too fast.',
  'The fan is horribly loud.',
  'Annoying fan noise all the time.',
  'The screen is bright and beautiful.',
  'A gorgeous, sharp screen.',
  'Great battery life, it lasts all day.',
];
