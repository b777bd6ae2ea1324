// Everyday words for the things that people ask documents about. Written for this project; any inflection matches.

/** Groups whose words can stand for each other, divided by commas and line ends. */
export const SYNONYMS = `
cost price expense fee, money funds cash, pay salary wage earnings, revenue sales turnover, profit earnings income
buy purchase acquire acquisition, merger takeover acquisition, loan debt borrow lend, budget spending expenditure
tax levy, subsidy grant, refund reimburse repay, compensation payout damages, bankrupt bankruptcy insolvent
job employment, worker employee staff personnel workforce, layoff redundancy dismissal, hire recruit, boss manager
company firm business corporation, customer client consumer, supplier vendor, factory plant, shop store retailer
die death dead kill fatality, injure injury hurt wound, casualty victim fatality, illness disease sickness ill sick
doctor physician, drug medicine medication, treatment therapy, surgery surgeon, vaccine vaccination immunization
child kid youngster, baby infant, teenager teen adolescent, elderly senior, mother mom mum, father dad, marry marriage wedding
home house housing, car vehicle automobile, plane aircraft airplane jet, ship boat vessel, train rail railway, road street highway
bike bicycle cycling, trip journey travel, holiday vacation, phone smartphone cellphone, screen display, film movie
picture photo photograph image, sound audio, speed fast faster quick speedup, slow slower sluggish, cheap cheaper inexpensive, size dimension, weight weigh, big large huge
law legislation statute, rule regulation, lawyer attorney counsel solicitor, lawsuit litigation sue, jail prison imprison
penalty punishment sanction, crime offence offense, arrest detain custody, police cop, theft steal robbery, murder homicide
fraud scam swindle, corruption bribery bribe, ban prohibit forbid, allow permit, require mandatory obligation, exempt exception
contract agreement deal, terminate cancel, liability liable, warranty guarantee, investigation inquiry probe
election vote ballot, protest demonstration rally, war conflict, army military troops soldier, weapon gun firearm
attack assault, talks negotiation, refugee migrant immigrant, criticism criticize criticise critic, oppose opposition
earthquake quake tremor, storm hurricane typhoon cyclone, fire blaze wildfire, flood inundate, rain rainfall, crash collision accident
explosion explode blast, damage destroy destruction, repair fix rebuild, help aid assistance, rescue save, evacuate evacuation
risk danger hazard threat, safe safety, secure security, problem trouble difficulty, fault defect flaw bug, fail failure, error mistake
increase rise grow growth, decrease decline fall drop reduce reduction, begin start launch, end finish, delay postpone, change alter modify
plan proposal propose, goal aim objective purpose, method approach technique, result finding outcome, conclude conclusion
study research, test trial experiment, evaluate assess, limitation drawback weakness shortcoming, benefit advantage, recommend advise advice
accuracy accurate precise, reliable dependable, comfort comfortable, easy simple, clean cleanliness spotless, noise noisy loud
food meal, student pupil, teacher tutor, university college, city town, country nation, area region, location locate, resident inhabitant
pollution contamination, waste rubbish garbage trash, electricity power, petrol gasoline fuel, farm agriculture, fear afraid worry concern
anger angry furious, happy glad pleased, decide decision, choose choice, respond response react reaction, complain complaint, resign quit
deadline due, schedule timetable timeline, private privacy confidential, religion religious faith, analyse analyze analysis
colour color, labour labor, defence defense, centre center, licence license, programme program, behaviour behavior, neighbour neighbor
china chinese, japan japanese, france french, germany german, britain british UK, america american US USA, russia russian
europe european EU, spain spanish, italy italian, india indian, israel israeli, iran iranian, iraq iraqi, turkey turkish, syria syrian`;

/** On each line, the words for one outcome, and after the bar, those for its opposite. */
export const OPPOSITES = `
rise increase grow gain climb raise higher improve | fall decrease decline drop shrink cut lower reduce worsen
approve accept pass adopt grant back support agree uphold | reject refuse fail block veto oppose deny overturn
allow permit legal | ban prohibit forbid illegal
win victory | lose defeat
profit surplus | loss deficit
guilty convict | innocent acquit clear
open reopen | close shut
include cover | exclude
buy | sell
hire | dismiss sack
alive survive | dead die
positive | negative
safe | dangerous
true correct | false wrong
confirm | cancel
mandatory compulsory | optional voluntary`;

/** On each line, names of a subject, and after the colon, words that show that a sentence is about it. */
export const SUBJECTS = `
money finance financial cost price funding budget expense spending: dollar euro pay spend cheap expensive afford fee bill loan debt revenue profit tax grant worth
economy economic: growth inflation recession unemployment market trade price job business GDP export investment industry
employment job labor labour workforce staffing: worker employee staff hire layoff wage salary union unemployment
business commerce: company shop firm customer sales trade owner profit
market stock investment: shares investor shareholder dividend trading bond
insurance: insurer premium policyholder uninsured deductible
health medical healthcare medicine: hospital doctor nurse patient disease illness treatment symptom drug infection clinic injury cancer virus diagnosis surgery
symptom adverse: pain fever nausea headache fatigue dizziness rash cough vomiting
mental psychological: depression anxiety stress trauma suicide psychiatric
casualty victim toll harm: die death dead kill injure injury wound missing survivor hurt
damage destruction: collapse wreck ruin flatten smash burn
safety danger risk hazard: unsafe accident injury crash warning protect precaution emergency
rescue relief emergency recovery: aid evacuate shelter firefighter ambulance volunteer survivor helicopter supplies
environment environmental ecology ecological nature sustainability: pollution emission climate carbon wildlife habitat species conservation forest wetland recycling
climate: warming emission carbon greenhouse drought temperature
weather: rain snow wind storm temperature forecast fog flood heat cold sunny hurricane
animal wildlife: bird fish dog cat horse species habitat pet mammal insect
energy: electricity power oil gas coal solar nuclear fuel turbine renewable grid
transport transportation traffic transit commute: road bus train rail car vehicle flight airport bridge highway tram ferry passenger
infrastructure: road bridge railway pipeline grid dam sewer
housing accommodation: rent tenant landlord apartment mortgage homeless
education school: student pupil teacher university college classroom exam curriculum tuition
legal law justice: court judge lawyer attorney lawsuit trial prosecutor jury verdict ruling convict illegal sue
crime criminal: police arrest murder theft robbery fraud suspect convict prison assault
penalty punishment: sentenced fined prison jail probation convict
politics political government: president minister parliament congress senate election party mayor council governor lawmaker
diplomacy diplomatic: ambassador embassy treaty talks summit sanction envoy
military war violence: troops soldier army bomb missile attack fighting weapon shooting rebel
terrorism terror: bomb militant extremist hostage
immigration migration: migrant refugee asylum border visa deport
religion: church mosque temple priest pope prayer muslim christian jewish god
family relative: mother father parent son daughter wife husband brother sister child
romance love: kiss marry wedding girlfriend boyfriend lover
emotion feeling: fear anger happy sad joy grief cry afraid upset
sport: football soccer basketball tennis baseball cricket coach player league tournament championship
art culture entertainment: music film painting museum theatre theater artist actor festival concert
music: song album singer band concert
technology tech digital: software computer internet app device algorithm robot online
security cybersecurity privacy: hacker breach password encryption malware vulnerability surveillance
science scientific: research scientist experiment laboratory
food dining diet: breakfast lunch dinner restaurant eat cook menu taste dish nutrition
agriculture farming: farmer crop harvest livestock cattle
service hospitality: staff helpful friendly rude waiter reception concierge
performance efficiency: speed fast slow speedup latency throughput benchmark overhead
quality durability reliability: sturdy flimsy broken defect durable
usability: easy intuitive confusing interface
location geography: located near mile kilometer kilometre north south east west region province
schedule timeline deadline date timing: january february april june july august september october november december week month due delay
future outlook: plan expect forecast upcoming
cause reason: due blame trigger stem
criticism controversy complaint objection: oppose accuse condemn protest dispute angry concern
limitation weakness: limited lack unable fail
obligation requirement duty compliance: required comply mandatory responsible
demographics population: resident census aged`;
