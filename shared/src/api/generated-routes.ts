// Generated from the server’s routes by scripts/generate-api-types.js. Do not edit.

import type {
  ApplicationList,
  AppliedReply,
  Attendance,
  AttendeeList,
  AuditPage,
  BlogPage,
  BlogPreview,
  BlogReply,
  ClosestEventReply,
  ClubChoices,
  ClubSetup,
  ContactMessagePage,
  ContactMessageReply,
  CountReply,
  DecidedReply,
  DoorList,
  EventList,
  EventPage,
  EventReply,
  EventSharing,
  FailedMailPage,
  ImportReport,
  Insights,
  MailQueue,
  MailSubscription,
  MayCreateReply,
  MessageReply,
  ModuleCrash,
  ModuleReportInput,
  ModulesReply,
  NewTicketReply,
  NewTokenReply,
  OpenedTicketTypes,
  OwnApplications,
  PanelBlogPage,
  PastedList,
  PreviewReply,
  RecordCountsReply,
  RecordReply,
  RecordsReply,
  SavedBlogReply,
  SavedClubReply,
  SavedEventReply,
  ScanReply,
  SentMessage,
  SessionReply,
  SettingsReply,
  StaffMember,
  TestMailReply,
  Ticket,
  TicketStatusReply,
  TokensReply,
  User,
  UserConsequences,
  UserReply,
  VersionReply,
  WaitlistPlaces,
  WaitlistReply,
} from './generated-types';

export type ApiRoutes = {
  'DELETE /applications/{id}': {
    path: {
      id: string;
    };
    reply: MessageReply;
  };
  'DELETE /blogs/blog/{id}': {
    path: {
      id: string;
    };
    reply: MessageReply;
  };
  'DELETE /club/logo': {
    reply: SavedClubReply;
  };
  'DELETE /contact/{id}': {
    path: {
      id: string;
    };
    reply: MessageReply;
  };
  'DELETE /data/{module}/{collection}/{id}': {
    path: {
      module: string;
      collection: string;
      id: string;
    };
    reply: RecordReply;
  };
  'DELETE /events/delete/{id}': {
    path: {
      id: string;
    };
    reply: MessageReply;
  };
  'DELETE /events/{id}/modules/{name}': {
    path: {
      id: string;
      name: string;
    };
    reply: MessageReply;
  };
  'DELETE /events/{id}/staff/{userId}': {
    path: {
      id: string;
      userId: string;
    };
    reply: MessageReply;
  };
  'DELETE /events/{id}/waitlist': {
    path: {
      id: string;
    };
    reply: MessageReply;
  };
  'DELETE /events/{id}/waitlist/{userId}': {
    path: {
      id: string;
      userId: string;
    };
    reply: MessageReply;
  };
  'DELETE /mail/failed/{id}': {
    path: {
      id: string;
    };
    reply: MessageReply;
  };
  'DELETE /mail/mailings/{id}': {
    path: {
      id: string;
    };
    reply: MessageReply;
  };
  'DELETE /platform/modules/{name}': {
    path: {
      name: string;
    };
    params: {
      data: 'keep' | 'delete';
    };
    reply: MessageReply;
  };
  'DELETE /platform/modules/{name}/canary': {
    path: {
      name: string;
    };
    reply: VersionReply;
  };
  'DELETE /platform/preview': {
    reply: MessageReply;
  };
  'DELETE /platform/tokens/{id}': {
    path: {
      id: string;
    };
    reply: MessageReply;
  };
  'DELETE /tickets/{id}': {
    path: {
      id: string;
    };
    reply: MessageReply;
  };
  'DELETE /user/{id}': {
    path: {
      id: string;
    };
    params?: {
      keepTokens?: 'true' | 'false';
    };
    reply: MessageReply;
  };
  'DELETE /user/{id}/pendingEmail': {
    path: {
      id: string;
    };
    reply: UserReply;
  };
  'DELETE /user/{id}/sessions': {
    path: {
      id: string;
    };
    reply: MessageReply;
  };
  'GET /answer-files/{id}': {
    path: {
      id: string;
    };
    reply: Blob;
  };
  'GET /applications/mine': {
    reply: OwnApplications;
  };
  'GET /audit/all/{page}': {
    path: {
      page: number;
    };
    params?: {
      q?: string;
    };
    reply: AuditPage;
  };
  'GET /auth/oidc/callback': {
    params?: {
      state?: string;
    };
    reply: unknown;
  };
  'GET /auth/oidc/start': {
    params?: {
      next?: string;
      eventId?: string;
    };
    reply: unknown;
  };
  'GET /blogs/all/{page}/{limit}': {
    path: {
      page: number;
      limit: number;
    };
    params?: {
      type?: 'content' | 'file' | 'images' | 'link' | 'all' | '';
      sort?: 'latest' | '';
    };
    reply: PanelBlogPage;
  };
  'GET /blogs/blogById/{id}': {
    path: {
      id: string;
    };
    reply: BlogReply;
  };
  'GET /blogs/published': {
    params?: {
      page?: number;
      limit?: number;
      type?: 'content' | 'file' | 'images' | 'link' | 'all' | '';
    };
    reply: BlogPage;
  };
  'GET /club': {
    reply: {
      data: {
        name: string;
        logo?: string;
        accent: string;
        timeZone: string;
        currency: string;
        region: string;
        callingCode: string;
        language: string;
        digits: 'latn' | 'arab';
        about: {
          mission: string;
          goal: string;
          vision: string;
          targeting: string;
        };
        colleges: {
          name: string;
          majors: string[];
        }[];
        translations?: {
          [key: string]: {
            name: string;
            about: {
              mission: string;
              goal: string;
              vision: string;
              targeting: string;
            };
            studies: {
              name: string;
              translation: string;
            }[];
          };
        };
        allowedEmailDomains: string[];
        universitySignIn?: {
          name?: string;
        };
        newcomerFields: ('phoneNumber' | 'college' | 'major' | 'studentNumber')[];
      };
    };
  };
  'GET /club/choices': {
    reply: ClubChoices;
  };
  'GET /club/setup': {
    reply: ClubSetup;
  };
  'GET /contact/all/{page}': {
    path: {
      page: number;
    };
    reply: ContactMessagePage;
  };
  'GET /data/{module}': {
    path: {
      module: string;
    };
    reply: SettingsReply;
  };
  'GET /data/{module}/{collection}': {
    path: {
      module: string;
      collection: string;
    };
    params?: {
      page?: number;
      size?: number;
      sort?: string;
      mine?: 'true' | 'false';
    };
    reply: RecordsReply;
  };
  'GET /data/{module}/{collection}/counts': {
    path: {
      module: string;
      collection: string;
    };
    reply: RecordCountsReply;
  };
  'GET /data/{module}/{collection}/export.csv': {
    path: {
      module: string;
      collection: string;
    };
    reply: Blob;
  };
  'GET /data/{module}/{collection}/export.xlsx': {
    path: {
      module: string;
      collection: string;
    };
    reply: Blob;
  };
  'GET /data/{module}/{collection}/may': {
    path: {
      module: string;
      collection: string;
    };
    params?: {
      event?: string;
    };
    reply: MayCreateReply;
  };
  'GET /data/{module}/{collection}/{id}': {
    path: {
      module: string;
      collection: string;
      id: string;
    };
    reply: RecordReply;
  };
  'GET /door/{eventId}/attendance': {
    path: {
      eventId: string;
    };
    params?: {
      sessionId?: string;
    };
    reply: Attendance;
  };
  'GET /door/{eventId}/list': {
    path: {
      eventId: string;
    };
    params?: {
      since?: string;
    };
    reply: DoorList;
  };
  'GET /events/all/{page}/{size}': {
    path: {
      page: number;
      size: number;
    };
    params?: {
      eventType?: 'in-person' | 'online' | 'all' | '';
      status?: 'all' | 'open' | 'closed' | '';
    };
    reply: EventPage;
  };
  'GET /events/closestEvent': {
    params?: {
      eventType?: 'in-person' | 'online' | 'all' | '';
    };
    reply: ClosestEventReply;
  };
  'GET /events/count/{status}': {
    path: {
      status: 'all' | 'open' | 'closed';
    };
    params?: {
      eventType?: 'in-person' | 'online' | 'all' | '';
    };
    reply: CountReply;
  };
  'GET /events/getEventsForScanner': {
    reply: EventList;
  };
  'GET /events/mine': {
    params?: {
      q?: string;
      page?: number;
    };
    reply: EventPage;
  };
  'GET /events/{id}': {
    path: {
      id: string;
    };
    reply: EventReply;
  };
  'GET /events/{id}/applications': {
    path: {
      id: string;
    };
    params?: {
      status?: 'pending' | 'approved' | 'declined';
      ticketTypeId?: string;
      q?: string;
      questionId?: string;
      choice?: string;
      page?: number;
    };
    reply: ApplicationList;
  };
  'GET /events/{id}/applications.csv': {
    path: {
      id: string;
    };
    reply: Blob;
  };
  'GET /events/{id}/applications.xlsx': {
    path: {
      id: string;
    };
    reply: Blob;
  };
  'GET /events/{id}/attendees': {
    path: {
      id: string;
    };
    params?: {
      filter?: 'all' | 'arrived' | 'notArrived' | 'walkIns' | 'waiting';
      q?: string;
      ticketTypeId?: string;
      sessionId?: string;
      page?: number;
    };
    reply: AttendeeList;
  };
  'GET /events/{id}/attendees.csv': {
    path: {
      id: string;
    };
    reply: Blob;
  };
  'GET /events/{id}/attendees.xlsx': {
    path: {
      id: string;
    };
    reply: Blob;
  };
  'GET /events/{id}/audience': {
    path: {
      id: string;
    };
    params?: {
      group?: 'holders' | 'arrived' | 'notArrived' | 'waiting' | 'applicants' | 'everybody';
      ticketTypeId?: string;
      sessionId?: string;
    };
    reply: {
      recipients: number;
    };
  };
  'GET /events/{id}/calendar.ics': {
    path: {
      id: string;
    };
    params?: {
      lang?: string;
    };
    reply: string;
  };
  'GET /events/{id}/messages': {
    path: {
      id: string;
    };
    params?: {
      page?: number;
    };
    reply: {
      data: SentMessage[];
      total: number;
    };
  };
  'GET /events/{id}/record-count': {
    path: {
      id: string;
    };
    reply: {
      count: number;
    };
  };
  'GET /events/{id}/sharing': {
    path: {
      id: string;
    };
    reply: EventSharing;
  };
  'GET /events/{id}/staff': {
    path: {
      id: string;
    };
    reply: {
      data: StaffMember[];
    };
  };
  'GET /health': {
    reply: {
      status: 'ok';
    };
  };
  'GET /insights': {
    reply: Insights;
  };
  'GET /mail/failed/all/{page}': {
    path: {
      page: number;
    };
    reply: FailedMailPage;
  };
  'GET /mail/queue': {
    reply: MailQueue;
  };
  'GET /mail/subscription': {
    params: {
      token: string;
    };
    reply: MailSubscription;
  };
  'GET /metrics': {
    reply: Blob;
  };
  'GET /openapi.json': {
    reply: object;
  };
  'GET /platform/modules': {
    reply: ModulesReply;
  };
  'GET /platform/modules/{name}/crashes': {
    path: {
      name: string;
    };
    reply: {
      crashes: ModuleCrash[];
    };
  };
  'GET /platform/registry': {
    params?: {
      safe?: string;
    };
    reply: {
      modules: {
        name: string;
        version: string;
        container: string;
        routes: {
          path: string;
          component: string;
          access:
            | (
                | 'anyone'
                | 'club:manage'
                | 'user:manage'
                | 'account:edit'
                | 'account:own'
                | 'event:create'
                | 'event:manage'
                | 'ticket:hold'
                | 'ticket:manage'
                | 'door:scan'
                | 'report:read'
                | 'post:write'
                | 'post:edit'
                | 'post:preview'
                | 'inbox:manage'
                | 'module:manage'
              )
            | ('user' | 'admin' | 'scanner' | 'member')[];
          parent?: string;
          deniedRedirect?: {
            [key: string]: string;
          };
          title?: string;
          reads?: string[];
          offline?: boolean;
        }[];
        menu: {
          label: string;
          path: string;
          icon:
            | 'calendar'
            | 'calendar-plus'
            | 'chart'
            | 'dashboard'
            | 'history'
            | 'home'
            | 'inbox'
            | 'messages'
            | 'newspaper'
            | 'pen'
            | 'puzzle'
            | 'scan'
            | 'send'
            | 'settings'
            | 'shield'
            | 'sparkles'
            | 'star'
            | 'ticket'
            | 'trophy'
            | 'user'
            | 'user-plus'
            | 'users';
          access:
            | (
                | 'anyone'
                | 'club:manage'
                | 'user:manage'
                | 'account:edit'
                | 'account:own'
                | 'event:create'
                | 'event:manage'
                | 'ticket:hold'
                | 'ticket:manage'
                | 'door:scan'
                | 'report:read'
                | 'post:write'
                | 'post:edit'
                | 'post:preview'
                | 'inbox:manage'
                | 'module:manage'
              )
            | ('user' | 'admin' | 'scanner' | 'member')[];
          order?: number;
          inHeader?: boolean;
        }[];
        sideMenu: {
          label: string;
          path: string;
          icon:
            | 'calendar'
            | 'calendar-plus'
            | 'chart'
            | 'dashboard'
            | 'history'
            | 'home'
            | 'inbox'
            | 'messages'
            | 'newspaper'
            | 'pen'
            | 'puzzle'
            | 'scan'
            | 'send'
            | 'settings'
            | 'shield'
            | 'sparkles'
            | 'star'
            | 'ticket'
            | 'trophy'
            | 'user'
            | 'user-plus'
            | 'users';
          access:
            | (
                | 'anyone'
                | 'club:manage'
                | 'user:manage'
                | 'account:edit'
                | 'account:own'
                | 'event:create'
                | 'event:manage'
                | 'ticket:hold'
                | 'ticket:manage'
                | 'door:scan'
                | 'report:read'
                | 'post:write'
                | 'post:edit'
                | 'post:preview'
                | 'inbox:manage'
                | 'module:manage'
              )
            | ('user' | 'admin' | 'scanner' | 'member')[];
          order?: number;
          panel: string;
        }[];
        slots: {
          slot: string;
          component: string;
          access:
            | (
                | 'anyone'
                | 'club:manage'
                | 'user:manage'
                | 'account:edit'
                | 'account:own'
                | 'event:create'
                | 'event:manage'
                | 'ticket:hold'
                | 'ticket:manage'
                | 'door:scan'
                | 'report:read'
                | 'post:write'
                | 'post:edit'
                | 'post:preview'
                | 'inbox:manage'
                | 'module:manage'
              )
            | ('user' | 'admin' | 'scanner' | 'member')[];
          order?: number;
        }[];
        components: {
          [key: string]: string[];
        };
        entry: string;
        perEvent?: {
          title: string;
          description?: string;
        };
        hasFallback?: boolean;
        preview?: boolean;
      }[];
    };
  };
  'GET /platform/tokens': {
    reply: TokensReply;
  };
  'GET /record-files/{id}': {
    path: {
      id: string;
    };
    params?: {
      w?: string;
      token?: string;
    };
    reply: Blob;
  };
  'GET /tickets/checkTicketStatus/{userId}/{eventId}': {
    path: {
      userId: string;
      eventId: string;
    };
    reply: TicketStatusReply;
  };
  'GET /tickets/count/{status}': {
    path: {
      status: 'all' | 'unused' | 'used';
    };
    reply: CountReply;
  };
  'GET /tickets/count/{status}/{userId}': {
    path: {
      status: 'all' | 'unused' | 'used';
      userId: string;
    };
    params?: {
      withOngoing?: string;
    };
    reply: CountReply;
  };
  'GET /tickets/userTickets/{userId}/{page}/{status}': {
    path: {
      userId: string;
      page: number;
      status: 'all' | 'unused' | 'used';
    };
    params?: {
      withOngoing?: string;
    };
    reply: Ticket[];
  };
  'GET /tickets/waitlist/{userId}': {
    path: {
      userId: string;
    };
    reply: WaitlistPlaces;
  };
  'GET /user/all/{page}': {
    path: {
      page: number;
    };
    params?: {
      q?: string;
    };
    reply: User[];
  };
  'GET /user/count': {
    params?: {
      q?: string;
    };
    reply: CountReply;
  };
  'GET /user/export.csv': {
    reply: Blob;
  };
  'GET /user/export.xlsx': {
    reply: Blob;
  };
  'GET /user/{id}': {
    path: {
      id: string;
    };
    reply: {
      data: User;
    };
  };
  'GET /user/{id}/answer-files': {
    path: {
      id: string;
    };
    reply: {
      data: {
        id: string;
        name: string;
      }[];
    };
  };
  'GET /user/{id}/consequences': {
    path: {
      id: string;
    };
    params: {
      to: 'user' | 'admin' | 'scanner' | 'member' | 'deleted';
    };
    reply: UserConsequences;
  };
  'GET /user/{id}/data': {
    path: {
      id: string;
    };
    reply: object;
  };
  'GET /user/{id}/record-files': {
    path: {
      id: string;
    };
    reply: {
      data: {
        id: string;
        name: string;
        module: string;
        /** For `GET /record-files/{id}`, for 15 minutes or more. */
        token: string;
      }[];
    };
  };
  'PATCH /data/{module}/{collection}/{id}': {
    path: {
      module: string;
      collection: string;
      id: string;
    };
    body: {
      [key: string]: unknown;
    };
    reply: RecordReply;
  };
  'POST /applications/{id}/approve': {
    path: {
      id: string;
    };
    body: {
      /** Mailed to each applicant with the decision. */
      message?: string;
    } | null;
    reply: MessageReply;
  };
  'POST /applications/{id}/decline': {
    path: {
      id: string;
    };
    body: {
      /** Mailed to each applicant with the decision. */
      message?: string;
    } | null;
    reply: MessageReply;
  };
  'POST /auth/codeLogIn': {
    body: {
      email: string;
      /** The event that the person is joining. One that is open to anyone admits a guest. */
      eventId?: string;
      code: string;
      remember?: boolean;
      /** Also link the university sign-in that waits in this browser for this address. */
      linkUniversity?: boolean;
      name?: string;
      phoneNumber?: string;
      college?: string;
      major?: string;
      studentNumber?: string;
    };
    reply: SessionReply;
  };
  'POST /auth/forgotPassword': {
    body: {
      email: string;
    };
    reply: MessageReply;
  };
  'POST /auth/logIn': {
    body: {
      email: string;
      password: string;
      rememberMe?: boolean;
    };
    reply: SessionReply;
  };
  'POST /auth/logOut': {
    reply: MessageReply;
  };
  'POST /auth/refresh': {
    reply: SessionReply;
  };
  'POST /auth/resendCode': {
    body: {
      email: string;
    };
    reply: MessageReply;
  };
  'POST /auth/resetPassword': {
    body: {
      token: string;
      password: string;
    };
    reply: MessageReply;
  };
  'POST /auth/sendCode': {
    body: {
      email: string;
      /** The event that the person is joining. One that is open to anyone admits a guest. */
      eventId?: string;
    };
    reply: MessageReply;
  };
  'POST /auth/signUp': {
    body: {
      name: string;
      email: string;
      password: string;
      confirmPassword: string;
      phoneNumber: string;
      college: string;
      major: string;
    };
    reply: MessageReply;
  };
  'POST /auth/verifyCode': {
    body: {
      email: string;
      code: string;
      /** Starts a session too, in the browser that began the sign-up. */
      logIn?: boolean;
    };
    reply: {
      success: true;
      message: string;
      session?: SessionReply;
    };
  };
  'POST /blogs/create': {
    form: {
      blogType: 'content' | 'file' | 'images' | 'link';
      title: string;
      description: string;
      /** Plain text, Markdown or HTML. */
      content?: string;
      link?: string;
      file?: Blob;
      images?: Blob[];
      /** square or sixByNine. */
      imageSize?: string;
      /** Unique to this post. Sending it again changes that post, and makes no second one. */
      draftId?: string;
    };
    reply: SavedBlogReply;
  };
  'POST /blogs/preview': {
    body: {
      /** Plain text, Markdown or HTML. */
      content: string;
    };
    reply: BlogPreview;
  };
  'POST /blogs/update/{id}': {
    path: {
      id: string;
    };
    form: {
      blogType?: 'content' | 'file' | 'images' | 'link';
      title?: string;
      description?: string;
      /** Plain text, Markdown or HTML. */
      content?: string;
      link?: string;
      file?: Blob;
      images?: Blob[];
      /** square or sixByNine. */
      imageSize?: string;
      /** The paths of the images to keep, in order. Without it, new images replace the old. */
      existingImages?: string[];
      /** The record as it was read, or its parts that are being changed. With it, changes made since then stand, and a clash or an effect on other people is a 409 with a `review`. In a multipart form, as JSON text. */
      base?: {
        [key: string]: unknown;
      };
      /** The answers to a `review`, with spaces between them. */
      agreed?: string;
    };
    reply: SavedBlogReply;
  };
  'POST /club/setup/dismiss': {
    reply: ClubSetup;
  };
  'POST /club/testMail': {
    body: {
      to?: string;
    };
    reply: TestMailReply;
  };
  'POST /contact': {
    body: {
      name?: string;
      email: string;
      phoneNumber?: string;
      subject?: string;
      message: string;
    };
    reply: MessageReply;
  };
  'POST /data/{module}/{collection}': {
    path: {
      module: string;
      collection: string;
    };
    body: {
      [key: string]: unknown;
    };
    reply: RecordReply;
  };
  'POST /events': {
    form: {
      coverImage?: Blob;
      title: string;
      description: string;
      price?: number | string;
      capacity: number | string;
      /** An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00. */
      date?: string;
      /** An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00. Empty restores the default. */
      endDate?: string;
      /** An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00. Empty restores the default. */
      registrationOpensAt?: string;
      /** An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00. Empty restores the default. */
      registrationClosesAt?: string;
      eventType?: 'in-person' | 'online';
      location?: string;
      meetingLink?: string;
      /** `students`, the default, is any account but a guest’s. */
      audience?: 'students' | 'anyone';
      /** For `/e/{slug}`. If empty, a new event’s comes from its title, and a saved one’s stays. */
      slug?: string;
      /** The whole list. In a multipart form, as JSON text. */
      questions?: (
        | {
            /** Send it back to keep a question’s answers. A new question needs none, and one that is changed into another gets a new one. */
            id?: string;
            label: string;
            required?: boolean;
            kind: 'text' | 'checkbox' | 'longText' | 'link' | 'file';
          }
        | {
            /** Send it back to keep a question’s answers. A new question needs none, and one that is changed into another gets a new one. */
            id?: string;
            label: string;
            required?: boolean;
            kind: 'choice' | 'choices';
            choices: string[];
          }
      )[];
      /** The whole list, in place of `price`. In a multipart form, as JSON text. */
      ticketTypes?: {
        /** Send it back to change a saved one. A new one needs none. */
        id?: string;
        /** May be empty if it is the only type. */
        name: string;
        price: number | string;
        quota?: number | string;
        /** An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00. */
        opensAt?: string;
        /** An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00. */
        closesAt?: string;
        /** Narrows the event’s. */
        audience?: 'students' | 'anyone';
        needsApproval?: boolean;
        /** Hides the type from whoever does not give it. */
        code?: string;
      }[];
      /** The whole list, in place of `date`. A saved one that is left out is cancelled. In a multipart form, as JSON text. */
      sessions?: {
        /** Send it back to change a saved one. A new one needs none. */
        id?: string;
        name: string;
        /** An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00. */
        date: string;
        /** An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00. */
        endDate?: string;
      }[];
      visibility?: 'public' | 'unlisted' | 'draft';
      /** When a draft becomes public. An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00. Empty is never. */
      publishAt?: string | null;
      guestsPerHolder?: number | string;
      /** In place of `coverImage`: the id of an event whose cover is copied. */
      coverFrom?: string;
      /** The id of an event whose modules are switched on for this one too. */
      modulesFrom?: string;
    };
    reply: SavedEventReply;
  };
  'POST /events/{id}/answer-files': {
    path: {
      id: string;
    };
    form: {
      file: Blob;
    };
    reply: {
      data: {
        id: string;
        name: string;
      };
    };
  };
  'POST /events/{id}/applications/decide': {
    path: {
      id: string;
    };
    body: {
      ids: string[];
      decision: 'approve' | 'decline';
      /** Mailed to each applicant with the decision. */
      message?: string;
    };
    reply: DecidedReply;
  };
  'POST /events/{id}/message': {
    path: {
      id: string;
    };
    body: {
      /** `applicants` are undecided. `everybody` is they, the holders and the waiting. */
      group?: 'holders' | 'arrived' | 'notArrived' | 'waiting' | 'applicants' | 'everybody';
      /** Narrows the group to one type. */
      ticketTypeId?: string;
      /** The session that `arrived` and `notArrived` are about. */
      sessionId?: string;
      subject: string;
      message: string;
    };
    reply: {
      success: true;
      message: string;
      recipients: number;
    };
  };
  'POST /events/{id}/people/add': {
    path: {
      id: string;
    };
    body: {
      /** Addresses, with or without names, in lines, between commas or in a sheet’s cells. */
      list: string;
      ticketTypeId?: string;
    };
    reply: {
      success: true;
      message: string;
      people: {
        line: number;
        name: string;
        email: string;
      }[];
      skipped: {
        line: number;
        typed: string;
        cause: 'invalid' | 'outside' | 'repeated' | 'holds' | 'waits' | 'applied' | 'invited';
        message: string;
      }[];
    };
  };
  'POST /events/{id}/people/invite': {
    path: {
      id: string;
    };
    body: {
      /** Addresses, with or without names, in lines, between commas or in a sheet’s cells. */
      list: string;
    };
    reply: {
      success: true;
      message: string;
      people: {
        line: number;
        name: string;
        email: string;
      }[];
      skipped: {
        line: number;
        typed: string;
        cause: 'invalid' | 'outside' | 'repeated' | 'holds' | 'waits' | 'applied' | 'invited';
        message: string;
      }[];
    };
  };
  'POST /events/{id}/people/preview': {
    path: {
      id: string;
    };
    body: {
      action: 'invite' | 'add';
      /** Addresses, with or without names, in lines, between commas or in a sheet’s cells. */
      list: string;
      ticketTypeId?: string;
    };
    reply: PastedList;
  };
  'POST /events/{id}/staff': {
    path: {
      id: string;
    };
    body: {
      role: 'host' | 'door';
      email: string;
    };
    reply: MessageReply;
  };
  'POST /events/{id}/unlock': {
    path: {
      id: string;
    };
    body: {
      code: string;
    };
    reply: OpenedTicketTypes;
  };
  'POST /events/{id}/waitlist': {
    path: {
      id: string;
    };
    body: {
      /** By question id: text, the text of a choice, a list of those for `choices`, true or false for a tick box, or the `{id, name}` of an uploaded file. */
      answers?: {
        [key: string]: unknown;
      };
      /** The price that the person was shown, in major units. A higher one is refused. */
      seenPrice?: {
        amount: number;
        currency: string;
      };
      /** How the person came to the event. Anything else counts as `site`. */
      via?: 'poster' | 'link' | 'site';
      /** By default, the first type that is open to the caller and needs no approval. */
      ticketTypeId?: string;
      /** The access code of a type that has one. */
      code?: string;
    } | null;
    reply: WaitlistReply;
  };
  'POST /events/{id}/walkIns': {
    path: {
      id: string;
    };
    body: {
      name: string;
      /** By question id: text, the text of a choice, a list of those for `choices`, true or false for a tick box, or the `{id, name}` of an uploaded file. */
      answers?: {
        [key: string]: unknown;
      };
      ticketTypeId?: string;
      /** Seats this person from the waitlist, with their own name and answers. Null says that a namesake in line is somebody else. */
      waitingUserId?: string | null;
      checkIn?: boolean;
      /** The session to check them in to, if not the nearest. */
      sessionId?: string;
    };
    reply: {
      success: true;
      message: string;
      ticketId: string;
    };
  };
  'POST /live': {
    body: {
      /** Each without /api, and with its query. */
      paths: string[];
    };
    reply: Blob;
  };
  'POST /mail/failed/resend': {
    reply: MessageReply;
  };
  'POST /mail/failed/{id}/resend': {
    path: {
      id: string;
    };
    reply: MessageReply;
  };
  'POST /platform/modules/{name}/canary': {
    path: {
      name: string;
    };
    body: {
      version: string;
      percent: number;
    };
    reply: VersionReply;
  };
  'POST /platform/modules/{name}/preview': {
    path: {
      name: string;
    };
    body: {
      version: string;
    };
    reply: PreviewReply;
  };
  'POST /platform/modules/{name}/release': {
    path: {
      name: string;
    };
    body: {
      version: string;
    };
    reply: VersionReply;
  };
  'POST /platform/modules/{name}/rollback': {
    path: {
      name: string;
    };
    body: {
      from?: string;
    } | null;
    reply: VersionReply;
  };
  'POST /platform/modules/{name}/schema/approve': {
    path: {
      name: string;
    };
    body: {
      /** The `id` of the module’s `awaited`. */
      seen: string;
    };
    reply: MessageReply;
  };
  'POST /platform/modules/{name}/versions': {
    path: {
      name: string;
    };
    params?: {
      as?: 'release' | 'preview' | 'canary';
      percent?: number;
    };
    body: Blob;
    reply: VersionReply;
  };
  'POST /platform/preview': {
    body: {
      token: string;
    };
    reply: MessageReply;
  };
  'POST /platform/reports': {
    body: ModuleReportInput;
    reply: MessageReply;
  };
  'POST /platform/tokens': {
    body: {
      module: string;
      label?: string;
    };
    reply: NewTokenReply;
  };
  'POST /tickets/createTicket': {
    body: {
      ticketData: {
        eventData: {
          eventId: string;
        };
        /** By default, the first type that is open to the caller and needs no approval. */
        ticketTypeId?: string;
        /** The access code of a type that has one. */
        code?: string;
        /** Each gets a named ticket of the holder’s type: all of them, or nobody. */
        guests?: {
          name: string;
        }[];
        /** By question id: text, the text of a choice, a list of those for `choices`, true or false for a tick box, or the `{id, name}` of an uploaded file. */
        answers?: {
          [key: string]: unknown;
        };
        /** The price that the person was shown, in major units. A higher one is refused. */
        seenPrice?: {
          amount: number;
          currency: string;
        };
        /** How the person came to the event. Anything else counts as `site`. */
        via?: 'poster' | 'link' | 'site';
      };
    };
    reply: NewTicketReply | AppliedReply;
  };
  'POST /tickets/open': {
    body: {
      /** What follows the # in the link. */
      token: string;
    };
    reply: Ticket;
  };
  'POST /tickets/scan': {
    body: {
      /** The QR text, or the bare code. */
      qrId?: string;
      /** In place of qrId, to check in by hand. */
      ticketId?: string;
      /** The event whose door this is. */
      eventId?: string | '';
      /** The session to admit to. By default the one nearest the scan’s time. */
      sessionId?: string;
      /** Unique to this scan. Sending it again gives the first answer again. */
      scanId?: string;
      scannedAt?: string | number;
      /** What the door did, if it decided by itself. */
      doorVerdict?: 'admitted' | 'alreadyUsed' | 'notFound' | 'wrongEvent';
    };
    reply: ScanReply;
  };
  'POST /tickets/undoScan': {
    body: {
      scanId: string;
      undoId?: string;
    };
    reply: {
      success: true;
      message: string;
      /** Another admission of the same ticket to the same session, which now counts. */
      stillUsed?: {
        scanId: string;
        at: string;
        by?: string;
        sessionId?: string;
      };
    };
  };
  'POST /tickets/{id}/guests': {
    path: {
      id: string;
    };
    body: {
      /** Each gets a named ticket of the holder’s type: all of them, or nobody. */
      guests: {
        name: string;
      }[];
      /** The price that the person was shown, in major units. A higher one is refused. */
      seenPrice?: {
        amount: number;
        currency: string;
      };
    };
    reply: NewTicketReply;
  };
  'POST /user/addUser': {
    body: {
      name: string;
      email: string;
      password: string;
      confirmPassword: string;
      role: 'user' | 'admin' | 'scanner' | 'member';
      phoneNumber: string;
    };
    reply: UserReply;
  };
  'POST /user/import': {
    form: {
      file: Blob;
      /** Columns by their letters, as in `email=C,phoneNumber=` */
      columns?: string;
    };
    reply: ImportReport;
  };
  'POST /user/import/preview': {
    form: {
      file: Blob;
      /** Columns by their letters, as in `email=C,phoneNumber=` */
      columns?: string;
    };
    reply: ImportReport;
  };
  'POST /user/{id}/invitation': {
    path: {
      id: string;
    };
    body: {
      email?: string;
    };
    reply: UserReply;
  };
  'POST /user/{id}/rememberSession': {
    path: {
      id: string;
    };
    reply: MessageReply;
  };
  'POST /user/{id}/verifyEmail': {
    path: {
      id: string;
    };
    body: {
      code: string;
    };
    reply: UserReply;
  };
  'PUT /blogs/publish/{id}': {
    path: {
      id: string;
    };
    body: {
      published?: boolean;
    };
    reply: BlogReply;
  };
  'PUT /club': {
    body: {
      name?: string;
      accent?: string;
      timeZone?: string;
      currency?: string;
      region?: string;
      language?: string;
      digits?: 'latn' | 'arab';
      about?: {
        mission: string;
        goal: string;
        vision: string;
        targeting: string;
      };
      colleges?: {
        name: string;
        majors: string[];
      }[];
      translations?: {
        [key: string]: {
          name: string;
          about: {
            mission: string;
            goal: string;
            vision: string;
            targeting: string;
          };
          studies: {
            name: string;
            translation: string;
          }[];
        };
      };
      allowedEmailDomains?: string[];
      newcomerFields?: ('phoneNumber' | 'college' | 'major' | 'studentNumber')[];
      /** The record as it was read, or its parts that are being changed. With it, changes made since then stand, and a clash or an effect on other people is a 409 with a `review`. In a multipart form, as JSON text. */
      base?: {
        [key: string]: unknown;
      };
      /** The answers to a `review`, with spaces between them. */
      agreed?: string;
    };
    reply: SavedClubReply;
  };
  'PUT /club/logo': {
    form: {
      logo: Blob;
    };
    reply: SavedClubReply;
  };
  'PUT /contact/{id}': {
    path: {
      id: string;
    };
    body: {
      read: boolean;
    };
    reply: ContactMessageReply;
  };
  'PUT /events/update/{id}': {
    path: {
      id: string;
    };
    form: {
      coverImage?: Blob;
      title?: string;
      description?: string;
      price?: number | string;
      capacity?: number | string;
      /** An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00. */
      date?: string;
      /** An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00. Empty restores the default. */
      endDate?: string;
      /** An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00. Empty restores the default. */
      registrationOpensAt?: string;
      /** An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00. Empty restores the default. */
      registrationClosesAt?: string;
      eventType?: 'in-person' | 'online';
      location?: string;
      meetingLink?: string;
      /** `students`, the default, is any account but a guest’s. */
      audience?: 'students' | 'anyone';
      /** For `/e/{slug}`. If empty, a new event’s comes from its title, and a saved one’s stays. */
      slug?: string;
      /** The whole list. In a multipart form, as JSON text. */
      questions?: (
        | {
            /** Send it back to keep a question’s answers. A new question needs none, and one that is changed into another gets a new one. */
            id?: string;
            label: string;
            required?: boolean;
            kind: 'text' | 'checkbox' | 'longText' | 'link' | 'file';
          }
        | {
            /** Send it back to keep a question’s answers. A new question needs none, and one that is changed into another gets a new one. */
            id?: string;
            label: string;
            required?: boolean;
            kind: 'choice' | 'choices';
            choices: string[];
          }
      )[];
      /** The whole list, in place of `price`. In a multipart form, as JSON text. */
      ticketTypes?: {
        /** Send it back to change a saved one. A new one needs none. */
        id?: string;
        /** May be empty if it is the only type. */
        name: string;
        price: number | string;
        quota?: number | string;
        /** An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00. */
        opensAt?: string;
        /** An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00. */
        closesAt?: string;
        /** Narrows the event’s. */
        audience?: 'students' | 'anyone';
        needsApproval?: boolean;
        /** Hides the type from whoever does not give it. */
        code?: string;
      }[];
      /** The whole list, in place of `date`. A saved one that is left out is cancelled. In a multipart form, as JSON text. */
      sessions?: {
        /** Send it back to change a saved one. A new one needs none. */
        id?: string;
        name: string;
        /** An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00. */
        date: string;
        /** An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00. */
        endDate?: string;
      }[];
      visibility?: 'public' | 'unlisted' | 'draft';
      /** When a draft becomes public. An ISO instant, or a time on the club’s clocks such as 2027-03-02T18:00. Empty is never. */
      publishAt?: string | null;
      guestsPerHolder?: number | string;
      /** Goes back to the cover that is drawn from the title. */
      removeCover?: boolean | string;
      availableTickets?: number | string;
      /** The record as it was read, or its parts that are being changed. With it, changes made since then stand, and a clash or an effect on other people is a 409 with a `review`. In a multipart form, as JSON text. */
      base?: {
        [key: string]: unknown;
      };
      /** The answers to a `review`, with spaces between them. */
      agreed?: string;
    };
    reply: SavedEventReply;
  };
  'PUT /events/{id}/modules/{name}': {
    path: {
      id: string;
      name: string;
    };
    reply: MessageReply;
  };
  'PUT /events/{id}/staff/{userId}': {
    path: {
      id: string;
      userId: string;
    };
    body: {
      role: 'host' | 'door';
    };
    reply: MessageReply;
  };
  'PUT /mail/subscription': {
    body: {
      token: string;
      subscribed: boolean;
    };
    reply: MailSubscription;
  };
  'PUT /platform/modules/{name}/enabled': {
    path: {
      name: string;
    };
    body: {
      enabled: boolean;
    };
    reply: MessageReply;
  };
  'PUT /platform/modules/{name}/settings': {
    path: {
      name: string;
    };
    body: {
      values: {
        [key: string]: unknown;
      };
    };
    reply: SettingsReply;
  };
  'PUT /user/{id}': {
    path: {
      id: string;
    };
    body: {
      name?: string;
      email?: string;
      phoneNumber?: string | null;
      college?: string | null;
      major?: string | null;
      studentNumber?: string | null;
      role?: 'user' | 'admin' | 'scanner' | 'member';
      /** Only an admin changes this. */
      mayCreateEvents?: boolean;
      language?: string | null;
      /** Leaves working the publishing tokens that the person made. */
      keepTokens?: boolean;
      /** Needed for one’s own new email. */
      currentPassword?: string;
      /** In its place, for an account with no password: the code that asking without it mails. */
      currentCode?: string;
      /** The record as it was read, or its parts that are being changed. With it, changes made since then stand, and a clash or an effect on other people is a 409 with a `review`. In a multipart form, as JSON text. */
      base?: {
        [key: string]: unknown;
      };
      /** The answers to a `review`, with spaces between them. */
      agreed?: string;
    };
    reply: UserReply;
  };
  'PUT /user/{id}/password': {
    path: {
      id: string;
    };
    body: {
      currentPassword?: string;
      /** In its place, for an account with no password: the code that asking without it mails. */
      currentCode?: string;
      password: string;
    };
    reply: MessageReply;
  };
};
